given: [Akira, Bex, Cass, Dax, Echo, Fen, Gita, Halo, Imani, Jax, Kiko, Lux, Mika, Noor, Oz, Paz, Quin, Ren, Sol, Teo, Uma, Vesna,
  Wen, Xiu, Yuri, Zadie, Anjo, Dima, Juno, Kofi, Nico, Suki]
family: [Adeyemi, Baptiste, Chandra, Dragomir, Esposito, Fujita, Galvez, Haddad, Ishikawa, Jovanic, Kowal, Lindqvist, Mbeki, Nakamura,
  Okoro, Petrakis, Quiroga, Rahimi, Sato, Tran, Ueda, Volkov, Wu, Yilmaz, Zamora, Castellan, Moreau, Park]
people:
  - {role: Noodle seller, wants: To learn why one customer has ordered the same bowl at the same second for a year, icon: noodles}
  - {role: Back-street surgeon, wants: To recall a batch of eyes before their owners notice the adverts, icon: scalpel}
  - {role: Bicycle courier, wants: To deliver a parcel whose address was demolished this morning, icon: cycling}
  - {role: Sacked executive, wants: Ten minutes in the old office with the old password, icon: briefcase}
  - {role: Pirate broadcaster, wants: A taller roof to put the aerial on, icon: radio-tower}
  - {role: Drone mender, wants: A good home for a police drone that has stopped wanting to, icon: delivery-drone}
  - {role: Forger of identities, wants: To remember which of them was the first, icon: id-card}
  - {role: Nightclub bouncer, wants: To make the last payment on both arms, icon: mechanical-arm}
  - {role: Rooftop gardener, wants: A buyer for one real tomato who will eat it and not frame it, icon: tomato}
  - {role: Insurance detective, wants: To prove that a client has died three times on one policy, icon: magnifying-glass}
  - {role: Faded virtual idol's voice, wants: To sing one song in public without being sued, icon: microphone}
  - {role: Lift attendant, wants: To know who keeps calling the lift to a floor that was never built, icon: elevator}
