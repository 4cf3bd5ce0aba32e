# A species states its real measures, and the scale in tuning.toml derives the rest.
# `eats_grams` is for a day, `speed_kmh` is its fastest unless `basis` says otherwise,
# and `gender` is that of its French name.
# No figure here was measured or checked against a source: each is a language model's estimate, as `basis` says.
format: 1
species:
  - id: mouse
    name: { en: Mouse, fr: Souris }
    gender: f
    rarity: common
    biomes: [prairie, forest, savanna]
    grams: 20
    eats_grams: 4
    diet: plants
    speed_kmh: 13
    weapon: bite
    basis:
      en: House mouse, Mus musculus. A model’s estimates for a typical adult.
      fr: Souris grise, Mus musculus. Estimations d’un modèle, pour un adulte type.

  - id: hen
    name: { en: Hen, fr: Poule }
    gender: f
    rarity: common
    biomes: [prairie, jungle]
    grams: 2000
    eats_grams: 120
    diet: plants
    speed_kmh: 14
    weapon: beak
    role: feed
    basis:
      en: Farmyard hen, Gallus gallus. A model’s estimates for a typical adult.
      fr: Poule de ferme, Gallus gallus. Estimations d’un modèle, pour un adulte type.

  - id: rabbit
    name: { en: Rabbit, fr: Lapin }
    gender: m
    rarity: common
    biomes: [prairie, forest, mountain]
    grams: 1800
    eats_grams: 200
    diet: plants
    speed_kmh: 40
    weapon: kick
    basis:
      en: European rabbit, Oryctolagus cuniculus. A model’s estimates for a typical adult.
      fr: Lapin de garenne, Oryctolagus cuniculus. Estimations d’un modèle, pour un adulte type.

  - id: frog
    name: { en: Frog, fr: Grenouille }
    gender: f
    rarity: common
    biomes: [jungle, water]
    grams: 30
    eats_grams: 2
    diet: meat
    speed_kmh: 4
    weapon: bite
    basis:
      en: Common frog, Rana temporaria. A model’s estimates for a typical adult.
      fr: Grenouille rousse, Rana temporaria. Estimations d’un modèle, pour un adulte type.

  - id: squirrel
    name: { en: Squirrel, fr: Écureuil }
    gender: m
    rarity: common
    biomes: [forest]
    grams: 320
    eats_grams: 40
    diet: plants
    speed_kmh: 20
    weapon: bite
    basis:
      en: Red squirrel, Sciurus vulgaris. A model’s estimates for a typical adult.
      fr: Écureuil roux, Sciurus vulgaris. Estimations d’un modèle, pour un adulte type.

  - id: toucan
    name: { en: Toucan, fr: Toucan }
    gender: m
    rarity: common
    biomes: [jungle]
    grams: 650
    eats_grams: 130
    diet: plants
    speed_kmh: 40
    weapon: beak
    role: scout
    basis:
      en: Toco toucan, Ramphastos toco. A model’s estimates for a typical adult.
      fr: Toucan toco, Ramphastos toco. Estimations d’un modèle, pour un adulte type.

  - id: meerkat
    name: { en: Meerkat, fr: Suricate }
    gender: m
    rarity: common
    biomes: [savanna, desert]
    grams: 750
    eats_grams: 70
    diet: meat
    speed_kmh: 32
    weapon: bite
    role: scout
    basis:
      en: Meerkat, Suricata suricatta. A model’s estimates for a typical adult.
      fr: Suricate, Suricata suricatta. Estimations d’un modèle, pour un adulte type.

  - id: scorpion
    name: { en: Scorpion, fr: Scorpion }
    gender: m
    rarity: common
    biomes: [desert]
    grams: 7
    eats_grams: 0.2
    diet: meat
    speed_kmh: 2
    weapon: pincers
    venom: true
    basis:
      en: Giant desert hairy scorpion, Hadrurus arizonensis. A model’s estimates for a typical adult.
      fr: Scorpion velu du désert, Hadrurus arizonensis. Estimations d’un modèle, pour un adulte type.

  - id: marmot
    name: { en: Marmot, fr: Marmotte }
    gender: f
    rarity: common
    biomes: [mountain, tundra]
    grams: 4000
    eats_grams: 500
    diet: plants
    speed_kmh: 16
    weapon: bite
    role: build
    basis:
      en: Alpine marmot, Marmota marmota. A model’s estimates for a typical adult.
      fr: Marmotte des Alpes, Marmota marmota. Estimations d’un modèle, pour un adulte type.

  - id: lemming
    name: { en: Lemming, fr: Lemming }
    gender: m
    rarity: common
    biomes: [tundra, ice]
    grams: 70
    eats_grams: 50
    diet: plants
    speed_kmh: 5
    weapon: bite
    basis:
      en: Norway lemming, Lemmus lemmus. A model’s estimates for a typical adult.
      fr: Lemming de Norvège, Lemmus lemmus. Estimations d’un modèle, pour un adulte type.

  - id: puffin
    name: { en: Puffin, fr: Macareux }
    gender: m
    rarity: common
    biomes: [ice, tundra]
    grams: 450
    eats_grams: 100
    diet: meat
    speed_kmh: 80
    weapon: beak
    role: scout
    basis:
      en: Atlantic puffin, Fratercula arctica. A model’s estimates for a typical adult.
      fr: Macareux moine, Fratercula arctica. Estimations d’un modèle, pour un adulte type.

  - id: duck
    name: { en: Duck, fr: Canard }
    gender: m
    rarity: common
    biomes: [water]
    grams: 1100
    eats_grams: 130
    diet: both
    speed_kmh: 70
    weapon: beak
    role: feed
    basis:
      en: Mallard, Anas platyrhynchos. A model’s estimates for a typical adult.
      fr: Canard colvert, Anas platyrhynchos. Estimations d’un modèle, pour un adulte type.

  - id: crab
    name: { en: Crab, fr: Crabe }
    gender: m
    rarity: common
    biomes: [water]
    grams: 1000
    eats_grams: 20
    diet: both
    speed_kmh: 2
    weapon: pincers
    basis:
      en: Brown crab, Cancer pagurus. A model’s estimates for a typical adult.
      fr: Tourteau, Cancer pagurus. Estimations d’un modèle, pour un adulte type.

  - id: fox
    name: { en: Fox, fr: Renard }
    gender: m
    rarity: uncommon
    biomes: [prairie, forest, desert, tundra]
    grams: 6000
    eats_grams: 500
    diet: both
    speed_kmh: 50
    weapon: teeth
    role: scout
    basis:
      en: Red fox, Vulpes vulpes. A model’s estimates for a typical adult.
      fr: Renard roux, Vulpes vulpes. Estimations d’un modèle, pour un adulte type.

  - id: goat
    name: { en: Goat, fr: Chèvre }
    gender: f
    rarity: uncommon
    biomes: [mountain, prairie]
    grams: 50000
    eats_grams: 2000
    diet: plants
    speed_kmh: 17
    weapon: horns
    role: feed
    basis:
      en: Goat, Capra hircus. A model’s estimates for a typical adult.
      fr: Chèvre, Capra hircus. Estimations d’un modèle, pour un adulte type.

  - id: beaver
    name: { en: Beaver, fr: Castor }
    gender: m
    rarity: uncommon
    biomes: [forest, water]
    grams: 20000
    eats_grams: 1500
    diet: plants
    speed_kmh: 8
    weapon: bite
    role: build
    basis:
      en: Eurasian beaver, Castor fiber. A model’s estimates for a typical adult.
      fr: Castor d’Europe, Castor fiber. Estimations d’un modèle, pour un adulte type.

  - id: wolf
    name: { en: Wolf, fr: Loup }
    gender: m
    rarity: uncommon
    biomes: [forest, tundra, mountain, prairie]
    grams: 40000
    eats_grams: 3000
    diet: meat
    speed_kmh: 55
    weapon: fangs
    basis:
      en: Grey wolf, Canis lupus. A model’s estimates for a typical adult.
      fr: Loup gris, Canis lupus. Estimations d’un modèle, pour un adulte type.

  - id: boar
    name: { en: Boar, fr: Sanglier }
    gender: m
    rarity: uncommon
    biomes: [forest, jungle]
    grams: 80000
    eats_grams: 3500
    diet: both
    speed_kmh: 40
    weapon: tusks
    role: carry
    basis:
      en: Wild boar, Sus scrofa. A model’s estimates for a typical adult.
      fr: Sanglier d’Europe, Sus scrofa. Estimations d’un modèle, pour un adulte type.

  - id: cobra
    name: { en: Cobra, fr: Cobra }
    gender: m
    rarity: uncommon
    biomes: [jungle, savanna, desert]
    grams: 6000
    eats_grams: 50
    diet: meat
    speed_kmh: 2
    weapon: bite
    venom: true
    basis:
      en: King cobra, Ophiophagus hannah, at the pace that it can keep up. A model’s estimates for a typical adult.
      fr: Cobra royal, Ophiophagus hannah, à l’allure qu’il peut tenir. Estimations d’un modèle, pour un adulte type.

  - id: penguin
    name: { en: Penguin, fr: Manchot }
    gender: m
    rarity: uncommon
    biomes: [ice, water]
    grams: 30000
    eats_grams: 2500
    diet: meat
    speed_kmh: 2.8
    weapon: beak
    basis:
      en: Emperor penguin, Aptenodytes forsteri, at its pace on land. A model’s estimates for a typical adult.
      fr: Manchot empereur, Aptenodytes forsteri, à son allure sur terre. Estimations d’un modèle, pour un adulte type.

  - id: chimpanzee
    name: { en: Chimpanzee, fr: Chimpanzé }
    gender: m
    rarity: uncommon
    biomes: [jungle, savanna]
    grams: 45000
    eats_grams: 3000
    diet: both
    speed_kmh: 35
    weapon: teeth
    role: build
    basis:
      en: Chimpanzee, Pan troglodytes. A model’s estimates for a typical adult.
      fr: Chimpanzé, Pan troglodytes. Estimations d’un modèle, pour un adulte type.

  - id: eagle
    name: { en: Eagle, fr: Aigle }
    gender: m
    rarity: uncommon
    biomes: [mountain, savanna]
    grams: 4500
    eats_grams: 250
    diet: meat
    speed_kmh: 50
    weapon: talons
    role: scout
    basis:
      en: Bald eagle, Haliaeetus leucocephalus, in level flight. A model’s estimates for a typical adult.
      fr: Aigle à tête blanche, Haliaeetus leucocephalus, en vol horizontal. Estimations d’un modèle, pour un adulte type.

  - id: ostrich
    name: { en: Ostrich, fr: Autruche }
    gender: f
    rarity: rare
    biomes: [savanna, desert, prairie]
    grams: 110000
    eats_grams: 3500
    diet: plants
    speed_kmh: 70
    weapon: kick
    role: feed
    basis:
      en: Common ostrich, Struthio camelus. A model’s estimates for a typical adult.
      fr: Autruche d’Afrique, Struthio camelus. Estimations d’un modèle, pour un adulte type.

  - id: reindeer
    name: { en: Reindeer, fr: Renne }
    gender: m
    rarity: rare
    biomes: [tundra, mountain, forest]
    grams: 130000
    eats_grams: 5000
    diet: plants
    speed_kmh: 60
    weapon: horns
    role: carry
    basis:
      en: Reindeer, Rangifer tarandus. A model’s estimates for a typical adult.
      fr: Renne, Rangifer tarandus. Estimations d’un modèle, pour un adulte type.

  - id: zebra
    name: { en: Zebra, fr: Zèbre }
    gender: m
    rarity: rare
    biomes: [savanna, prairie]
    grams: 300000
    eats_grams: 8000
    diet: plants
    speed_kmh: 60
    weapon: kick
    role: carry
    basis:
      en: Plains zebra, Equus quagga. A model’s estimates for a typical adult.
      fr: Zèbre des plaines, Equus quagga. Estimations d’un modèle, pour un adulte type.

  - id: lion
    name: { en: Lion, fr: Lion }
    gender: m
    rarity: rare
    biomes: [savanna]
    grams: 190000
    eats_grams: 7000
    diet: meat
    speed_kmh: 70
    weapon: fangs
    basis:
      en: Male lion, Panthera leo. A model’s estimates for a typical adult.
      fr: Lion mâle, Panthera leo. Estimations d’un modèle, pour un adulte type.

  - id: tiger
    name: { en: Tiger, fr: Tigre }
    gender: m
    rarity: rare
    biomes: [jungle, forest]
    grams: 220000
    eats_grams: 8000
    diet: meat
    speed_kmh: 60
    weapon: fangs
    basis:
      en: Male Bengal tiger, Panthera tigris. A model’s estimates for a typical adult.
      fr: Tigre du Bengale mâle, Panthera tigris. Estimations d’un modèle, pour un adulte type.

  - id: bear
    name: { en: Bear, fr: Ours }
    gender: m
    rarity: rare
    biomes: [forest, mountain]
    grams: 250000
    eats_grams: 12000
    diet: both
    speed_kmh: 50
    weapon: fangs
    basis:
      en: Brown bear, Ursus arctos. A model’s estimates for a typical adult.
      fr: Ours brun, Ursus arctos. Estimations d’un modèle, pour un adulte type.

  - id: polar-bear
    name: { en: Polar bear, fr: Ours polaire }
    gender: m
    rarity: rare
    biomes: [ice, tundra]
    grams: 450000
    eats_grams: 6000
    diet: meat
    speed_kmh: 40
    weapon: fangs
    basis:
      en: Male polar bear, Ursus maritimus. A model’s estimates for a typical adult.
      fr: Ours polaire mâle, Ursus maritimus. Estimations d’un modèle, pour un adulte type.

  - id: camel
    name: { en: Camel, fr: Chameau }
    gender: m
    rarity: rare
    biomes: [desert]
    grams: 550000
    eats_grams: 15000
    diet: plants
    speed_kmh: 50
    weapon: kick
    role: carry
    basis:
      en: Bactrian camel, Camelus bactrianus. A model’s estimates for a typical adult.
      fr: Chameau de Bactriane, Camelus bactrianus. Estimations d’un modèle, pour un adulte type.

  - id: crocodile
    name: { en: Crocodile, fr: Crocodile }
    gender: m
    rarity: rare
    biomes: [water, jungle]
    grams: 400000
    eats_grams: 1500
    diet: meat
    speed_kmh: 3
    weapon: fangs
    basis:
      en: Nile crocodile, Crocodylus niloticus, at its walk on land. A model’s estimates for a typical adult.
      fr: Crocodile du Nil, Crocodylus niloticus, à son pas sur terre. Estimations d’un modèle, pour un adulte type.

  - id: bison
    name: { en: Bison, fr: Bison }
    gender: m
    rarity: epic
    biomes: [prairie, forest, mountain, tundra]
    grams: 800000
    eats_grams: 15000
    diet: plants
    speed_kmh: 55
    weapon: horns
    role: carry
    basis:
      en: Male American bison, Bison bison. A model’s estimates for a typical adult.
      fr: Bison d’Amérique mâle, Bison bison. Estimations d’un modèle, pour un adulte type.

  - id: walrus
    name: { en: Walrus, fr: Morse }
    gender: m
    rarity: epic
    biomes: [ice, water]
    grams: 1000000
    eats_grams: 45000
    diet: meat
    speed_kmh: 3
    weapon: tusks
    basis:
      en: Male walrus, Odobenus rosmarus, at its pace on land. A model’s estimates for a typical adult.
      fr: Morse mâle, Odobenus rosmarus, à son allure sur terre. Estimations d’un modèle, pour un adulte type.

  - id: giraffe
    name: { en: Giraffe, fr: Girafe }
    gender: f
    rarity: epic
    biomes: [savanna, desert]
    grams: 1100000
    eats_grams: 34000
    diet: plants
    speed_kmh: 55
    weapon: kick
    role: scout
    basis:
      en: Male giraffe, Giraffa camelopardalis. A model’s estimates for a typical adult.
      fr: Girafe mâle, Giraffa camelopardalis. Estimations d’un modèle, pour un adulte type.

  - id: rhinoceros
    name: { en: Rhinoceros, fr: Rhinocéros }
    gender: m
    rarity: epic
    biomes: [savanna, jungle]
    grams: 2100000
    eats_grams: 50000
    diet: plants
    speed_kmh: 50
    weapon: horns
    basis:
      en: White rhinoceros, Ceratotherium simum. A model’s estimates for a typical adult.
      fr: Rhinocéros blanc, Ceratotherium simum. Estimations d’un modèle, pour un adulte type.

  - id: elephant
    name: { en: Elephant, fr: Éléphant }
    gender: m
    rarity: epic
    biomes: [savanna, jungle, desert]
    grams: 5000000
    eats_grams: 150000
    diet: plants
    speed_kmh: 25
    weapon: tusks
    role: build
    basis:
      en: African bush elephant, Loxodonta africana. A model’s estimates for a typical adult.
      fr: Éléphant de savane, Loxodonta africana. Estimations d’un modèle, pour un adulte type.

  - id: mammoth
    name: { en: Mammoth, fr: Mammouth }
    gender: m
    rarity: legendary
    biomes: [tundra, ice, mountain, prairie]
    grams: 6000000
    eats_grams: 180000
    diet: plants
    speed_kmh: 25
    weapon: tusks
    role: carry
    basis:
      en: Woolly mammoth, Mammuthus primigenius. A model’s estimates, from reconstructions of fossils.
      fr: Mammouth laineux, Mammuthus primigenius. Estimations d’un modèle, d’après des reconstitutions de fossiles.

  - id: triceratops
    name: { en: Triceratops, fr: Tricératops }
    gender: m
    rarity: legendary
    biomes: [prairie, savanna, forest]
    grams: 8000000
    eats_grams: 150000
    diet: plants
    speed_kmh: 20
    weapon: horns
    role: build
    basis:
      en: Triceratops horridus. A model’s estimates, from reconstructions of fossils.
      fr: Triceratops horridus. Estimations d’un modèle, d’après des reconstitutions de fossiles.

  - id: tyrannosaur
    name: { en: Tyrannosaur, fr: Tyrannosaure }
    gender: m
    rarity: legendary
    biomes: [jungle, forest, desert]
    grams: 8000000
    eats_grams: 100000
    diet: meat
    speed_kmh: 20
    weapon: fangs
    basis:
      en: Tyrannosaurus rex. A model’s estimates, from reconstructions of fossils.
      fr: Tyrannosaurus rex. Estimations d’un modèle, d’après des reconstitutions de fossiles.

  - id: mosasaur
    name: { en: Mosasaur, fr: Mosasaure }
    gender: m
    rarity: legendary
    biomes: [water]
    grams: 10000000
    eats_grams: 100000
    diet: meat
    speed_kmh: 30
    weapon: fangs
    basis:
      en: Mosasaurus hoffmannii. A model’s estimates, from reconstructions of fossils.
      fr: Mosasaurus hoffmannii. Estimations d’un modèle, d’après des reconstitutions de fossiles.

  - id: phoenix
    name: { en: Phoenix, fr: Phénix }
    gender: m
    rarity: mythic
    biomes: [desert, savanna, prairie, jungle, forest]
    grams: 1500000
    eats_grams: 20000
    diet: plants
    speed_kmh: 120
    weapon: fire
    role: scout
    basis:
      en: A bird of legend. Its measures are invented.
      fr: Un oiseau de légende. Ses mesures sont inventées.

  - id: dragon
    name: { en: Dragon, fr: Dragon }
    gender: m
    rarity: mythic
    biomes: [mountain, tundra, ice, water, forest]
    grams: 5000000
    eats_grams: 80000
    diet: meat
    speed_kmh: 90
    weapon: fire
    basis:
      en: A beast of legend. Its measures are invented.
      fr: Une bête de légende. Ses mesures sont inventées.
