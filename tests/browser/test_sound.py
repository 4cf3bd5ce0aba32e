"""The synthesiser's output, rendered offline and measured."""

import base64
from itertools import combinations

import numpy as np
import pytest

from tests.scripts import bundled

RATE = 32_000
SECONDS = 3


@pytest.fixture(scope="module")
def studio(browser):
    with browser.new_context() as context:
        page = context.new_page()
        page.add_script_tag(content=bundled("browser/offline_sound.ts"))
        yield page


def render(studio, *cues):
    encoded = studio.evaluate("values => renderSound(...values)", [cues, SECONDS, RATE])
    return np.frombuffer(base64.b64decode(encoded), "f4").astype(float)


@pytest.fixture(scope="module")
def sounds(studio):
    return {name: render(studio, {"sound": name}) for name in studio.evaluate("soundNames")}


def loudness(samples, low=0, high=RATE):
    """The loudest tenth of a second within a band, in decibels below full scale."""
    frequencies = np.fft.rfftfreq(len(samples), 1 / RATE)
    band = np.fft.irfft(np.fft.rfft(samples) * ((low <= frequencies) & (frequencies < high)))
    energy = np.cumsum(band**2)
    tenth = RATE // 10
    return 10 * np.log10(max(energy[tenth], (energy[tenth:] - energy[:-tenth]).max()) / tenth)


def test_every_sound_is_audible_and_dies_away(sounds):
    for name, samples in sounds.items():
        assert loudness(samples) > -36, name
        assert np.abs(samples[-RATE // 20 :]).max() < 0.001, name


def test_no_two_sounds_have_the_same_shape(sounds):
    def shape(samples):
        spectra = np.abs(np.fft.rfft(samples.reshape(-1, 1600) * np.hanning(1600))) ** 2
        half_octaves = np.sqrt(np.add.reduceat(spectra, np.geomspace(3, 768, 17).astype(int), axis=1))
        return half_octaves.ravel() / np.linalg.norm(half_octaves)

    for first, second in combinations(sounds, 2):
        assert shape(sounds[first]) @ shape(sounds[second]) < 0.9, (first, second)


def test_blows_outweigh_a_miss_even_on_a_phone_speaker(sounds):
    for blow in ("hit", "demolition", "stomp", "burst"):
        assert loudness(sounds[blow], high=200) > loudness(sounds["miss"], high=200) + 15, blow
        assert loudness(sounds[blow], low=300) > loudness(sounds["miss"], low=300) + 3, blow


def test_a_pile_of_crashes_does_not_clip(studio):
    pile = render(studio, *[{"sound": name} for name in ("stomp", "burst", "demolition", "combo") * 10])
    assert 0.5 < np.abs(pile).max() < 0.95


def test_the_oldest_voice_gives_way_to_a_crowd(studio):
    def fanfare_heard_after(knocks):
        samples = render(studio, {"sound": "cleared"}, *[{"sound": "select"}] * knocks)
        return np.abs(samples[RATE:]).max() > 0.01

    assert fanfare_heard_after(5)
    assert not fanfare_heard_after(20)
