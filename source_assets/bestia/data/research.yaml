# `hours` are one researcher's. `after` is the research, and `sages` the level of their circle, that it needs.
format: 1
research:
  - id: surveying
    name: { en: Surveying, fr: Arpentage }
    branch: build
    about:
      en: Opens outposts, which claim a Cell.
      fr: Débloque les avant-postes, qui revendiquent une Case.
    cost: { wood: 80, stone: 60 }
    hours: 4
    opens_building: outpost
  - id: carpentry
    name: { en: Carpentry, fr: Charpente }
    branch: build
    about:
      en: Buildings can rise higher.
      fr: Les bâtiments peuvent monter plus haut.
    cost: { wood: 500, stone: 300 }
    hours: 90
    after: surveying
    sages: 2
    levels: 3
  - id: draught
    name: { en: Draught work, fr: Attelage }
    branch: build
    about:
      en: Beasts that build help your builders.
      fr: Les bêtes bâtisseuses aident sur les chantiers.
    cost: { wood: 400, plants: 400 }
    hours: 70
    after: surveying
    sages: 2
    opens_role: build
  - id: masonry
    name: { en: Masonry, fr: Maçonnerie }
    branch: build
    about:
      en: Buildings can rise higher still.
      fr: Les bâtiments peuvent monter encore plus haut.
    cost: { wood: 3000, stone: 5000 }
    hours: 3500
    after: carpentry
    sages: 5
    levels: 8
  - id: fencing
    name: { en: Fencing, fr: Clôtures }
    branch: living
    about:
      en: Opens pens, which add Places.
      fr: Débloque les enclos, qui ajoutent des Places.
    cost: { wood: 60, plants: 40 }
    hours: 2
    opens_building: pens
  - id: husbandry
    name: { en: Husbandry, fr: Basse-cour }
    branch: living
    about:
      en: Providers give eggs and milk.
      fr: Les bêtes nourricières donnent œufs et lait.
    cost: { wood: 120, plants: 200 }
    hours: 20
    after: fencing
    sages: 1
    opens_role: feed
  - id: packs
    name: { en: Pack saddles, fr: Bêtes de somme }
    branch: living
    about:
      en: Carriers can go with a harvest.
      fr: Les bêtes porteuses peuvent accompagner une récolte.
    cost: { wood: 250, meat: 250 }
    hours: 40
    after: fencing
    sages: 1
    opens_role: carry
  - id: trails
    name: { en: Trails, fr: Sentiers }
    branch: explore
    about:
      en: Outings go farther.
      fr: Les sorties vont plus loin.
    cost: { meat: 80, plants: 80 }
    hours: 6
    range: 4
  - id: tracking
    name: { en: Tracking, fr: Pistage }
    branch: explore
    about:
      en: A scout in the escort lifts more fog.
      fr: Un éclaireur dans l’escorte lève plus de brouillard.
    cost: { meat: 250, wood: 100 }
    hours: 30
    after: trails
    sages: 1
    opens_role: scout
  - id: camps
    name: { en: Camps, fr: Bivouacs }
    branch: explore
    about:
      en: Outings go farther still.
      fr: Les sorties vont encore plus loin.
    cost: { meat: 700, plants: 700, wood: 500 }
    hours: 200
    after: trails
    sages: 3
    range: 8
  - id: stars
    name: { en: Star paths, fr: Routes des étoiles }
    branch: explore
    about:
      en: Outings go deep into the World.
      fr: Les sorties s’enfoncent loin dans le Monde.
    cost: { meat: 2000, plants: 2000, stone: 2000 }
    hours: 800
    after: camps
    sages: 4
    range: 12
  - id: horizons
    name: { en: Horizons, fr: Horizons }
    branch: explore
    about:
      en: Outings come within reach of the Heart.
      fr: Les sorties approchent du Cœur sauvage.
    cost: { meat: 6000, plants: 6000, stone: 6000 }
    hours: 3600
    after: stars
    sages: 6
    range: 16
  - id: watch
    name: { en: Night watch, fr: Veille de nuit }
    branch: defend
    about:
      en: Wild beasts attack an escort less often.
      fr: Les bêtes sauvages attaquent moins souvent l’escorte.
    cost: { wood: 100, meat: 60 }
    hours: 6
    calm_percent: 25
  - id: herbs
    name: { en: Healing herbs, fr: Herbes médicinales }
    branch: defend
    about:
      en: The wounded heal sooner.
      fr: Les bêtes blessées guérissent plus vite.
    cost: { plants: 400 }
    hours: 50
    after: watch
    sages: 1
    healing_percent: 50
  - id: lookouts
    name: { en: Lookouts, fr: Guetteurs }
    branch: defend
    about:
      en: Every expedition sees farther.
      fr: Chaque expédition voit plus loin.
    cost: { wood: 700, stone: 400 }
    hours: 140
    after: watch
    sages: 2
    sight: 1
  - id: fires
    name: { en: Ring of fires, fr: Cercle de feux }
    branch: defend
    about:
      en: Wild beasts seldom dare to attack.
      fr: Les bêtes sauvages osent rarement attaquer.
    cost: { wood: 2500, stone: 800 }
    hours: 500
    after: lookouts
    sages: 4
    calm_percent: 40
