format: 1
trades:
  - id: explorer
    name: { en: Explorer, fr: Explorateur }
    about:
      en: Lifts the fog and tames beasts.
      fr: Lève le brouillard et apprivoise les bêtes.
  - id: hunter
    name: { en: Hunter, fr: Chasseur }
    about:
      en: Goes out for meat.
      fr: Part chercher de la viande.
    harvests: meat
  - id: gatherer
    name: { en: Gatherer, fr: Cueilleur }
    about:
      en: Goes out for plants.
      fr: Part chercher des végétaux.
    harvests: plants
  - id: woodcutter
    name: { en: Woodcutter, fr: Bûcheron }
    about:
      en: Goes out for wood.
      fr: Part chercher du bois.
    harvests: wood
  - id: miner
    name: { en: Miner, fr: Mineur }
    about:
      en: Goes out for stone.
      fr: Part chercher de la pierre.
    harvests: stone
  - id: researcher
    name: { en: Researcher, fr: Chercheur }
    about:
      en: Opens buildings, roles and range.
      fr: Débloque bâtiments, rôles et portée.
  - id: builder
    name: { en: Builder, fr: Bâtisseur }
    about:
      en: Raises buildings and outposts.
      fr: Construit bâtiments et avant-postes.
  - id: breeder
    name: { en: Breeder, fr: Éleveur }
    about:
      en: Raises the young of your Pairs.
      fr: Élève les petits de vos Couples.
