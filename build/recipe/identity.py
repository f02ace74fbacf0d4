"""The app's name and version, in the form that each system reads."""

from typing import Any

from recipe.project import NAME, TITLE, VERSION

MAC_IDENTIFIER = "games.supertrash.SuperTrash"
MAC_PROPERTIES = {
    "CFBundleDisplayName": TITLE,
    "CFBundleName": TITLE,
    "CFBundleVersion": VERSION,
    "LSApplicationCategoryType": "public.app-category.card-games",
    "NSHighResolutionCapable": True,
}


def download_name(system: str, machine: str) -> str:
    """A Mac app runs on the kind of processor that built it, so its name says which."""
    if system == "macos":
        system += "-apple-silicon" if machine == "arm64" else "-intel"
    return f"{NAME}-{system}"


def windows_version() -> Any:
    """The resource behind the Details tab of the file's Properties."""
    from PyInstaller.utils.win32 import versioninfo as info  # It loads only on Windows.

    numbers = (*map(int, VERSION.split(".")), 0)
    details = {
        "FileDescription": TITLE,
        "FileVersion": VERSION,
        "InternalName": NAME,
        "OriginalFilename": f"{NAME}.exe",
        "ProductName": TITLE,
        "ProductVersion": VERSION,
    }
    american, unicode = 0x0409, 1200
    strings = [info.StringStruct(key, value) for key, value in details.items()]
    return info.VSVersionInfo(
        info.FixedFileInfo(filevers=numbers, prodvers=numbers),
        [
            info.StringFileInfo([info.StringTable(f"{american:04X}{unicode:04X}", strings)]),
            info.VarFileInfo([info.VarStruct("Translation", [american, unicode])]),
        ],
    )
