format: 1
roles:
  - id: carry
    name: { en: Carrier, fr: Porteur }
    about:
      en: Brings back more from a harvest.
      fr: Rapporte davantage d’une récolte.
  - id: scout
    name: { en: Scout, fr: Éclaireur }
    about:
      en: In an escort, lifts the fog farther.
      fr: Dans une escorte, lève le brouillard plus loin.
  - id: feed
    name: { en: Provider, fr: Nourricier }
    about:
      en: At Home, adds eggs or milk to the meat store.
      fr: Au Foyer, ajoute œufs ou lait au stock de viande.
  - id: build
    name: { en: Builder, fr: Bâtisseur }
    about:
      en: At Home, speeds up the builders.
      fr: Au Foyer, accélère les chantiers.
