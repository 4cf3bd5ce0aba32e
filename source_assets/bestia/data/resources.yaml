format: 1
resources:
  - { id: meat, name: { en: Meat, fr: Viande } }
  - { id: plants, name: { en: Plants, fr: Végétaux } }
  - { id: wood, name: { en: Wood, fr: Bois } }
  - { id: stone, name: { en: Stone, fr: Pierre } }
