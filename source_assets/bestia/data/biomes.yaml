# `yields` is what an owned Cell gives in an hour.
format: 1
biomes:
  - id: prairie
    name: { en: Prairie, fr: Prairie }
    yields: { meat: 8, plants: 14, wood: 4, stone: 4 }
  - id: forest
    name: { en: Forest, fr: Forêt }
    yields: { meat: 8, plants: 6, wood: 14, stone: 2 }
  - id: jungle
    name: { en: Jungle, fr: Jungle }
    yields: { meat: 6, plants: 14, wood: 10, stone: 0 }
  - id: savanna
    name: { en: Savanna, fr: Savane }
    yields: { meat: 14, plants: 8, wood: 4, stone: 4 }
  - id: desert
    name: { en: Desert, fr: Désert }
    yields: { meat: 8, plants: 4, wood: 0, stone: 18 }
  - id: mountain
    name: { en: Mountain, fr: Montagne }
    yields: { meat: 6, plants: 2, wood: 4, stone: 18 }
  - id: tundra
    name: { en: Tundra, fr: Toundra }
    yields: { meat: 14, plants: 4, wood: 6, stone: 6 }
  - id: ice
    name: { en: Ice, fr: Banquise }
    yields: { meat: 20, plants: 0, wood: 0, stone: 10 }
  - id: water
    name: { en: Water, fr: Eau }
    yields: { meat: 18, plants: 12, wood: 0, stone: 0 }
