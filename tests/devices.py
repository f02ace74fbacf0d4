"""Controllers that SDL takes for real ones, fingers, and a player with one switch."""

import ctypes
from pathlib import Path

import pygame

BOTTOM, EAST, WEST, TOP = range(4)
START, RIGHT_SHOULDER = pygame.CONTROLLER_BUTTON_START, pygame.CONTROLLER_BUTTON_RIGHTSHOULDER
UP, DOWN, LEFT, RIGHT = range(pygame.CONTROLLER_BUTTON_DPAD_UP, 15)
_GAME_CONTROLLER, _ARCADE_PAD, _AXES, _BUTTONS = 1, 8, 6, 15
_RETRO = "Retro,a:b0,b:b1,back:b4,start:b6,dpup:b11,dpdown:b12,dpleft:b13,dpright:b14,"


def _pygames_own_sdl():
    package = Path(pygame.__file__).parent
    places = "../pygame_ce.libs/libSDL2-2*", ".dylibs/libSDL2-2*", "SDL2.dll"
    sdl = ctypes.CDLL(str(next(found for place in places for found in package.glob(place))))
    sdl.SDL_JoystickOpen.restype = ctypes.c_void_p
    return sdl


class Pad:
    """One of SDL's virtual joysticks. A `retro` one has a d-pad, two buttons, Select and Start."""

    def __init__(self, driver, *, retro=False):
        self._driver, self._sdl = driver, _pygames_own_sdl()
        self._kind = _ARCADE_PAD if retro else _GAME_CONTROLLER
        if retro:  # SDL announces a controller only if it has the mapping beforehand.
            index = self._sdl.SDL_JoystickAttachVirtual(self._kind, _AXES, _BUTTONS, 0)
            model = pygame.joystick.Joystick(index).get_guid()
            self._sdl.SDL_JoystickDetachVirtual(index)
            self._sdl.SDL_GameControllerAddMapping(f"{model},{_RETRO}".encode())
        self.plug_in()

    def plug_in(self):
        index = self._sdl.SDL_JoystickAttachVirtual(self._kind, _AXES, _BUTTONS, 0)
        self._handle = ctypes.c_void_p(self._sdl.SDL_JoystickOpen(index))
        self.number = self._sdl.SDL_JoystickInstanceID(self._handle)
        self._driver.step()

    def unplug(self):
        for index in range(self._sdl.SDL_NumJoysticks()):
            if self._sdl.SDL_JoystickGetDeviceInstanceID(index) == self.number:
                self._sdl.SDL_JoystickDetachVirtual(index)
                self._sdl.SDL_JoystickClose(self._handle)
        self._driver.step()

    def hold(self, button, down=True):
        self._sdl.SDL_JoystickSetVirtualButton(self._handle, button, int(down))
        self._driver.step()

    def press(self, *buttons, pause=0.65):
        for button in buttons:
            self.hold(button)
            self.hold(button, down=False)
            self._driver.wait(pause)

    def tilt(self, axis, share):
        self._sdl.SDL_JoystickSetVirtualAxis(self._handle, axis, round(32767 * share))
        self._driver.step()


class Finger:
    """Lands as it is made."""

    def __init__(self, driver, point):
        self._driver, self._point = driver, point
        self._post(pygame.FINGERDOWN)

    def _post(self, kind):
        (x, y), (width, height) = self._point, self._driver.surface.size
        self._driver.post(kind, touch_id=1, finger_id=id(self), x=x / width, y=y / height)
        self._driver.step()
        return self

    def slide(self, point):
        self._point = point
        return self._post(pygame.FINGERMOTION)

    def lift(self):
        self._post(pygame.FINGERUP)


def switch_to(driver, id):
    """Watches the scanning, and presses the switch until the control with `id` is picked."""

    def is_offered():
        focus = driver.scene.focus
        if focus.group:
            return (id in focus.group) != focus.leaving
        return focus.visible and focus.id == id

    for _ in range(4):
        driver.wait(0.45)
        driver.wait_until(is_offered, seconds=90)
        is_group = bool(driver.scene.focus.group)
        driver.press(pygame.K_x, pause=0)
        if not is_group:
            return
    raise AssertionError(f"{id} was never offered")


def pass_the_check(driver):
    """Answers the grown-up's check that is on the screen, with the mouse."""
    for key in *str(driver.scene.sum.answer), "confirm":
        driver.click(key)
