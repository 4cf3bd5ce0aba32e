# `cost`, `minutes` (of one builder) and `adds` are those of level 1. A growth is the next level's, in percent.
# Huts add room, a store its capacity, pens Places, and the sages percents of research pace.
format: 1
buildings:
  - id: huts
    name: { en: Huts, fr: Huttes }
    cost: { wood: 80, stone: 30 }
    cost_growth: 170
    minutes: 10
    time_growth: 220
    adds: 2
  - id: meat-store
    name: { en: Smokehouse, fr: Fumoir }
    cost: { wood: 70, stone: 50 }
    cost_growth: 160
    minutes: 30
    time_growth: 170
    adds: 400
    adds_growth: 160
  - id: plants-store
    name: { en: Granary, fr: Grenier }
    cost: { wood: 90, stone: 30 }
    cost_growth: 160
    minutes: 30
    time_growth: 170
    adds: 400
    adds_growth: 160
  - id: wood-store
    name: { en: Woodshed, fr: Remise à bois }
    cost: { wood: 60, stone: 60 }
    cost_growth: 160
    minutes: 30
    time_growth: 170
    adds: 400
    adds_growth: 160
  - id: stone-store
    name: { en: Stone yard, fr: Dépôt de pierre }
    cost: { wood: 80, stone: 40 }
    cost_growth: 160
    minutes: 30
    time_growth: 170
    adds: 400
    adds_growth: 160
  - id: pens
    name: { en: Pens, fr: Enclos }
    cost: { wood: 150, stone: 60 }
    cost_growth: 165
    minutes: 90
    time_growth: 175
    adds: 220
    adds_growth: 135
  - id: sages
    name: { en: Circle of sages, fr: Cercle des sages }
    cost: { wood: 60, stone: 160 }
    cost_growth: 180
    minutes: 120
    time_growth: 200
    adds: 25
  - id: outpost
    name: { en: Outpost, fr: Avant-poste }
    cost: { wood: 160, stone: 100, meat: 60, plants: 60 }
    cost_growth: 120
    minutes: 180
    time_growth: 115
