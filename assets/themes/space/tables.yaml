given: [Altair, Bao, Calla, Deneb, Eshe, Farid, Galen, Hala, Idris, Jun, Kepler, Lyra, Miro, Nadir, Oriel, Pell, Qadira, Rigel, Sunniva,
  Tycho, Ursa, Vega, Wren, Xan, Yeva, Zenith, Anouk, Ciro, Io, Mirai, Tove, Sefa]
family: [Achterberg, Banerjee, Calloway, Dacosta, Eriksen, Farside, Gagarin, Halloran, Ibarra, Jansky, Korolev, Leavitt, Marchetti, Nakoa,
  Oyelaran, Piazzi, Quennell, Rubin, Somerville, Tereshko, Umarov, Voss, Whipple, Xiang, Yun, Zwicky, Okafor, Sandoval]
people:
  - {role: Docking controller, wants: To find the ship that asks for a berth every night and never comes, icon: radar-dish}
  - {role: Ice miner, wants: To sell a comet before anyone sees what is frozen in it, icon: mining}
  - {role: Ship's cook, wants: An onion, icon: cooking-pot}
  - {role: Interpreter, wants: To put right a small mistake that has since become a treaty, icon: conversation}
  - {role: Salvage pilot, wants: To return a wreck's last letters to the people they were written to, icon: space-shuttle}
  - {role: Thawed colonist, wants: Two centuries of back pay, icon: cryo-chamber}
  - {role: Quarantine officer, wants: To catch whatever hatched from the ambassador's luggage, icon: biohazard}
  - {role: Discharged war robot, wants: A job in which nothing needs to be destroyed, icon: vintage-robot}
  - {role: Beacon keeper, wants: To hear from the next beacon along after nine days of silence, icon: lighthouse}
  - {role: Hydroponics hand, wants: To stand in rain once, icon: plant-watering}
  - {role: Dealer in star charts, wants: To buy back every copy of one with a misprint, icon: orbital}
  - {role: Hull welder, wants: Someone else to come outside and listen to the knocking, icon: space-suit}
