# The odds of a wild beast, in percent, on the Crown and in the Heart. Each column adds up to 100.
# Mythic beasts have their own calendar, in tuning.toml.
format: 1
rarities:
  - { id: common, name: { en: Common, fr: Commune }, crown: 80, heart: 55 }
  - { id: uncommon, name: { en: Uncommon, fr: Peu commune }, crown: 15, heart: 25 }
  - { id: rare, name: { en: Rare, fr: Rare }, crown: 4, heart: 14.6 }
  - { id: epic, name: { en: Epic, fr: Épique }, crown: 0.8, heart: 4.4 }
  - { id: legendary, name: { en: Legendary, fr: Légendaire }, crown: 0.2, heart: 1 }
  - { id: mythic, name: { en: Mythic, fr: Mythique }, crown: 0, heart: 0 }
