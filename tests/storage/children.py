"""What the child processes of these tests do. One that ends prints its findings as JSON."""

import json
import os
import random
import shutil
import signal
import sqlite3
import subprocess
import sys
import time
import traceback
from contextlib import closing, suppress
from pathlib import Path

from msgspec.structs import replace

from supertrash.game import Game
from supertrash.model.seating import Seating
from supertrash.model.skills import Skill
from supertrash.play.host import GameHost
from supertrash.storage import saver
from supertrash.storage.database import Database
from supertrash.storage.gamefile import GameFileError, read_game
from supertrash.storage.sqlite import games
from supertrash.storage.sqlite.records import Hidden
from supertrash.storage.store import Store
from tests.play.hosting import answer_cards
from tests.storage.playing import BOT, GUEST, begin, catch_up, continued, play, win
from tests.waiting import PATIENCE


def child(*arguments):
    command = [sys.executable, "-m", "tests.storage.children", *map(str, arguments)]
    pipes = {"stdin": subprocess.PIPE, "stdout": subprocess.PIPE}
    return subprocess.Popen(command, cwd=Path(__file__).parents[2], **pipes)


def race(folder):
    """Opens the last game, waits for the word, and plays it to the end."""
    with closing(Store(folder)) as store:
        log = continued(store)
        print("ready", flush=True)
        input()
        play(Game.replay(log.events), log)
        catch_up(store)
        return log.id


def obey(folder):
    """Begins a game, then makes a move for each line read, until it is killed.

    A line may name a file to drop on the window first.
    """
    store = Store(folder)
    game, log = begin(store, seed=7)
    catch_up(store)
    print("ready", flush=True)
    for line in sys.stdin:
        if line.strip():
            with suppress(GameFileError):
                read_game(Path(line.strip()))
        play(game, log, moves=1)
        while store.writing_move:
            time.sleep(0.0005)
        print("shown" if store.saving else "not saved", flush=True)


def die_in_commit(folder):
    """Is killed while deleting the history, when the file is already half changed."""

    def delete_and_die(connection):
        connection.execute("PRAGMA cache_size = 1")
        games.erase(connection, Hidden((), games.last_id(connection)))
        os.kill(os.getpid(), signal.SIGKILL)

    Database(folder, wait_for_repairs=True, report=None).write(delete_and_die)


def kill(folder, times):
    """Forks players and kills each at a random moment. Forking saves 200 Python start-ups."""
    chance = random.Random(4)
    shown, findings = (0, 0), []
    for number in range(int(times)):
        reading, writing = os.pipe()
        if (pid := os.fork()) == 0:
            _play_until_killed(folder, writing)
        os.close(writing)
        with os.fdopen(reading) as pipe:
            # Most die in play. The rest die at launch, while they open or create the database.
            lines = [pipe.readline()] if number > 9 and number % 8 else []
            time.sleep(chance.uniform(0, 0.012))
            os.kill(pid, signal.SIGKILL)
            assert os.WIFSIGNALED(os.waitpid(pid, 0)[1])
            lines += pipe.readlines()
        shown = tuple(json.loads(lines[-1])) if lines else shown
        # A look tidies up after the kill, so every other time look at a copy instead.
        seen = folder
        if number % 2 and folder.exists():
            seen = folder.with_name("copy")
            shutil.rmtree(seen, ignore_errors=True)
            shutil.copytree(folder, seen)
        findings.append({"shown": shown, "played": bool(lines), **_look(seen)})
    return findings


def _play_until_killed(folder, pipe):
    try:
        store = Store(folder)
        log = continued(store)
        game = log and Game.replay(log.events)
        while True:
            if not game or not game.legal_moves():
                game, log = begin(store, seed=store.count_games() + 1)
            play(game, log, moves=1)
            while store.writing_move:  # The window would not show it yet.
                time.sleep(0.0005)
            if store.saving:
                os.write(pipe, f"[{log.id}, {log.header.moves}]\n".encode())
            store.update()
    except BaseException:
        traceback.print_exc()
    finally:
        os._exit(1)


def kill_near_the_end(folder):
    """Kills players of games so short that many die in a last move."""
    chance = random.Random(4)
    for _ in range(30):
        reading, writing = os.pipe()
        if (pid := os.fork()) == 0:
            store = Store(folder)
            while True:
                win(store, Seating(stop="porch"), 0, slots=1)
                catch_up(store)
                os.write(writing, b".")
        os.close(writing)
        os.read(reading, 1)
        time.sleep(chance.uniform(0, 0.02))
        os.kill(pid, signal.SIGKILL)
        os.waitpid(pid, 0)
        os.close(reading)


def kill_while_answering(folder):
    """After each kill: how many answers were shown, are in the progress, and are in the games."""
    chance, findings, shown = random.Random(4), [], 0
    for _ in range(30):
        reading, writing = os.pipe()
        if (pid := os.fork()) == 0:
            _answer_until_killed(folder, writing)
        os.close(writing)
        with os.fdopen(reading) as pipe:
            first = pipe.readline()
            time.sleep(chance.uniform(0, 0.02))
            os.kill(pid, signal.SIGKILL)
            os.waitpid(pid, 0)
            shown += len([first, *pipe])
        with closing(Store(folder)) as store, closing(sqlite3.connect(folder / "saves.db")) as db:
            counted = store.progress(None).tally(Skill.SUMS).total
            query = "SELECT count(*) FROM entries WHERE instr(CAST(body AS TEXT), 'verdict')"
            findings.append([shown, counted, *db.execute(query).fetchone()])
        shown = counted
    return findings


def _answer_until_killed(folder, pipe):
    try:
        store, table = Store(folder), Seating((replace(GUEST, skill=Skill.SUMS), BOT))
        while True:
            host = GameHost(continued(store) or begin(store, table)[1], store)
            while not answer_cards(host, "r").is_over:
                while store.writing_move:  # The window would not show it yet.
                    time.sleep(0.0005)
                os.write(pipe, b"shown\n")
    except BaseException:
        traceback.print_exc()
    finally:
        os._exit(1)


def _look(folder):
    with closing(Store(folder)) as store:
        stored, resumes = (0, 0), True
        for last in store.history(1):
            stored = last.id, last.moves
            expected = play(Game.new(seed=last.id), moves=last.moves)
            found = continued(store) if expected.legal_moves() else store.load(last.id)
            resumes = found.events == expected.events
        return {"stored": stored, "resumes": resumes, "notices": store.take_notices()}


if __name__ == "__main__":
    saver.LATE_SECONDS = PATIENCE  # Or a busy disk would pass for one that has failed.
    job, where, *rest = sys.argv[1:]
    print(json.dumps(globals()[job](Path(where), *rest)))
