"""The PyInstaller recipe for all three systems. package.py runs it in an empty folder."""

import json
import platform
import shutil
import sys
from pathlib import Path

import fontpkg_nunito
from PyInstaller.building.api import COLLECT, EXE, PYZ
from PyInstaller.building.build_main import Analysis
from PyInstaller.building.osx import BUNDLE
from PyInstaller.config import CONF

sys.path.insert(0, CONF["specpath"])

from recipe import icons, identity, licences, trim, voices
from recipe.project import ASSETS, BUILD, NAME, ROOT, SCREEN_MODULES, VERSION

WORK, MADE = Path(CONF["workpath"]), Path(CONF["distpath"])
SYSTEM = {"win32": "windows", "darwin": "macos"}.get(sys.platform, sys.platform)
DOWNLOAD = identity.download_name(SYSTEM, platform.machine())


def written(path: Path, content: bytes) -> str:
    path.write_bytes(content)
    return str(path)


app = Analysis(
    [str(BUILD / "entry.py")],
    pathex=[str(ROOT)],
    datas=[
        *((str(ROOT / source), target) for source, target in ASSETS.items()),
        (str(fontpkg_nunito.ROOT / "files/Nunito[[]wght].ttf"), "fontpkg_nunito/files"),
    ],
    hiddenimports=SCREEN_MODULES,
    excludes=trim.EXCLUDED_MODULES,
)
trim.trim(app)
if SYSTEM != "macos":  # There the app is a folder, which nothing unpacks.
    voices.pack(app, WORK)
else:  # pygame gives every new window its own icon, which the Dock would show for a moment.
    ours = written(WORK / "dock.bmp", icons.picture(512, "bmp"))
    app.datas = [
        (name, ours if name.endswith("pygame_icon_mac.bmp") else source, kind)
        for name, source, kind in app.datas
    ]

libraries = sorted({Path(name).name for name, _, kind in app.binaries if kind == "BINARY"})
texts = licences.texts(libraries)
for name, text in texts.items():
    source = written(WORK / f"{name}.txt", text.encode())
    app.datas.append((f"supertrash/_assets/licences/{name}.txt", source, "DATA"))
written(MADE / f"{DOWNLOAD}-licences.txt", licences.as_one_text(texts).encode())

report = {
    "binaries": [source for _, source, kind in app.binaries if kind != "SYMLINK"],
    "unlicensed": [name for name in libraries if not licences.owners(name)],
}
written(Path("report.json"), json.dumps(report).encode())

code, files = (PYZ(app.pure), app.scripts), (app.binaries, app.datas)
if SYSTEM == "windows":
    EXE(
        *code,
        *files,
        name=NAME,
        console=False,
        upx=False,
        icon=written(WORK / "icon.ico", icons.icon_file("ICO")),
        version=identity.windows_version(),
        manifest=(BUILD / f"{NAME}.manifest").read_text(encoding="utf-8"),
    )
elif SYSTEM == "macos":
    program = EXE(*code, name=NAME, console=False, upx=False, exclude_binaries=True)
    BUNDLE(
        COLLECT(program, *files, name=NAME, upx=False),
        name=f"{NAME}.app",
        icon=written(WORK / "icon.icns", icons.icon_file("ICNS")),
        version=VERSION,
        bundle_identifier=identity.MAC_IDENTIFIER,
        info_plist=identity.MAC_PROPERTIES,
    )
else:
    EXE(*code, *files, name=NAME, strip=True, upx=False)
    written(MADE / f"{NAME}.png", icons.picture())
    shutil.copy(BUILD / f"{NAME}.desktop", MADE)
