titles: [Grand Theft Moon, Low Tide For Ever, One Careful Owner]
timeline:
  names: [Thalassa, The Pearl Worlds, Brinehaven]
  setting: An ocean planet of tide-farmers, in a sector thick with pirates
  technology: 3
  magic: 0
  security: -1
briefing: >-
  Somebody has stolen the moon of $timeline. It was there on Monday. Without tides the reefs are rotting, and the creature that
  should crawl out of them tomorrow night, and in time become a great people, will stay where it is. The moon is believed to be at
  a pirates' auction behind the gas giant, under a tarpaulin. The Preservation Society has found a replacement, which is inhabited.
  Steal the original back, and try not to scratch it.
change: >-
  $villain, a pirate of no reputation, got hold of a gravity anchor and took the biggest thing that it would lift. The moon is to
  be auctioned at Freebooters' Rest, mostly so that the other captains will have to come and admire it.
society: >-
  Any moon of the right weight will do. $agent is fitting engines to Little Sister, a mining colony of thirty thousand, and will
  shove it into place tomorrow. The shove will flatten every dome on it.
bonus: The moon is home for the spring tide, and Little Sister stays put
ally:
  role: Keeper of the moon's lighthouse
  wants: To get back to work, having only popped down for milk
  faction: The tide-farmers
  notes: Left a cat up there. Knows every crater, and has a rowing boat of a spaceship.
  icon: lighthouse
witness:
  role: Fence and valuer
  wants: To be rid of a lot that cannot be hidden, moved or insured
  faction: Freebooters' Rest
  notes: Agreed to handle the goods before asking what they were. Has been seasick ever since, because the office now has tides.
  icon: spectacle-lenses
villain:
  role: Pirate captain
  wants: A verse in the song that lists the great pirates
  faction: The crew of the Magpie
  notes: Has tried out five fearsome nicknames, and none has stuck. Wears the anchor's control as a belt buckle.
  icon: pirate-captain
boss: {like: Captain Redshift, attack: Gravity harpoon, abilities: [Reel in, Sudden down]}
openings:
  - title: The sea comes back
    place: {name: Cockle Strand, about: "A stilt village on a shore where the tide went out and stayed."}
    read: >-
      Boats lie on their sides in miles of stinking mud, under a night sky with nothing in it. The villagers are far out, gathering
      stranded fish. Then you notice that the horizon has a white line along it, and that the line is getting thicker.
    text: >-
      The sea that the moon was holding up is sloshing back, once. There are ten minutes to get everyone onto the stilts. $ally helps
      with a small spaceship, and then shows the party what was left in orbit: a traffic cone, and a pirate's visiting card.
    checks:
      - {name: Ferry the gatherers in, skill: vehicle, pass: "Nobody is lost, and the village gives the party a hatful of pearls to bid with.", fail: "Nobody is lost, but the ship is full of mud and will smell of it."}
      - {name: Look into the rock pools, skill: outdoors, pass: "A small fish with elbows is waiting at the edge. It can last one more night.", fail: "Something bites the Hero, with what may be history's first tooth."}
  - title: Where it ought to be
    place: {name: The Empty Orbit, about: "A quarter of a million miles up, at the spot where the Guild's chart shows solid ground."}
    read: >-
      The rift was meant to open on the moon. You are standing on nothing, in emergency suits, with a blue planet a long way under
      your boots. A very small spaceship is going round and round nearby, and its pilot is holding a bottle of milk.
    text: >-
      The suits have a few minutes of air, and the party must attract attention and get aboard. $ally has been circling since
      Monday, in case it comes back. A trail of moon dust leads off toward the gas giant, with an auction catalogue tumbling along it.
    checks:
      - {name: Jump for the ship, skill: athletics, pass: "The Hero gets a line to it, and everyone is hauled in.", fail: "Everyone is fetched in the end, minus something that drifts off to become a very small moon."}
meetings:
  - title: Lot forty-one
    place: {name: The Valuer's Office, about: "A pawnshop in which everything loose leans toward one wall."}
    clue: Anyone who wants to bid for the moon must register at $place.
    read: >-
      The tea in the cups is at a slant. Twice a day, by the look of the stains, the fish tank empties across the floor. A greenish
      person behind the counter asks whether you are here about the large item, and begs you to say yes.
    text: >-
      $witness would pay to have it stolen. The anchor remembers where it picked a thing up and will put it back at one press, but
      the button is on the captain's belt. The valuer can provide bidders' paddles, and a pirate name for each Hero.
    checks:
      - {name: Pass as pirates of substance, skill: influence, pass: "The party may go anywhere in the Rest, armed.", fail: "They are registered as somebody's catering staff."}
  - title: Viewing by appointment
    place: {name: The Sea of Second Thoughts, about: "A grey plain on the stolen moon, under an enormous tarpaulin."}
    clue: Buyers are being taken to kick the goods at $place.
    read: >-
      Work gangs are filing the craters into different shapes and spraying the mountains pink. A guide with an umbrella is telling
      some warlords that this is a quite different moon, from a private collection, and keeps stopping to be sick.
    text: >-
      $witness knows that the disguise is hopeless. Taken aside, the valuer explains the anchor's return button, on the captain's
      belt, and asks only for a receipt showing that the loss was nobody's fault. The lighthouse is just over the ridge, and there is
      a cat in its window.
    checks:
      - {name: Slip away to the lighthouse, skill: sneak, pass: "The cat is fed, and the lamp is set to dazzle any pursuit when the party signals.", fail: "They get the cat, and a guard gets a good look at them."}
parleys:
  - title: Notice to quit
    place: {name: Little Sister, about: "A moonlet of glass domes and allotments, with new engines on one side."}
    clue: The miners of $place have won a free set of engines, in a competition that they did not enter.
    read: >-
      A brass band is playing in front of a rocket nozzle a mile wide. The mayor is thanking a benefactor, who is not listening, being
      busy weighing a handful of gravel and looking at the glass roof.
    text: >-
      $agent has not told them what forty gravities will do. One fish must leave the water tomorrow night, or nine hundred billion
      people never live. The agent would prefer the real moon, but was refused the money to bid, and will hold off until moonrise.
    checks:
      - {name: Borrow the agent's tide tables, skill: influence, pass: "The party knows just where the moon must go, and has an hour's grace.", fail: "They get the tables, and no grace."}
      - {name: Warn the mayor quietly, skill: sneak, pass: "The miners begin losing important parts of the engines.", fail: "The mayor makes a speech about it, and the agent posts guards."}
  - title: The underbidder
    place: {name: The Plank and Parrot, about: "The pirates' coffee house, where one customer's eyepatch is plainly new."}
    clue: A pirate at $place has been asking for receipts.
    read: >-
      Among the scars and hooks sits someone in a pressed coat with a stuffed parrot pinned to it. They say "Arr" to you, as though
      reading it off a card, and then, more quietly, that they know who you are and that you had better sit down.
    text: >-
      $agent has tried to buy the moon, and the Society's budget would not cover a crater. The engines on Little Sister are
      therefore warming up. The agent will make one diversion for the party, and if that fails will press the button without another word.
    checks:
      - {name: Coach the agent in piracy, skill: influence, pass: "The diversion, when it is called for, will be magnificent.", fail: "It will be a point of order."}
fights:
  - title: The tow
    place: {name: The Tug Obstinate, about: "The ship that holds the moon's leash, nearly all engine."}
    clue: The anchor itself is bolted to the deck of $place, with a skeleton crew.
    read: >-
      A chain of violet light runs out through the stern, humming one low note. Down is toward the chain, wherever you stand. The
      watch are playing cards on what used to be a wall, and come off it with cutlasses.
    text: >-
      The anchor cannot be worked from here, but its brake can be taken off, so that the moon will go home in minutes and not days.
      The crew have not been paid, and say that the captain has turned down three good offers because the bidders were not famous enough.
    maps: [starship-deck]
    foes: [{like: Void Corsair, name: Magpie Deckhand}, {like: Ship's Engineer, name: Anchor Hand}]
    tactics: The deckhands swing in from the side cabins and out again, and the anchor hand vents coolant at anyone who follows.
  - title: A buyer with plans
    place: {name: Rille Nine, about: "A moon canyon, where a bidder's surveyors have started drilling early."}
    clue: The likeliest buyer has sent troops to $place, to measure for a gun.
    read: >-
      Pegs and string mark out a circle ninety miles across. A board shows the finished work: the moon, with a large hole in it,
      and a planet exploding. The soldiers around the drill do not care to have it seen before the sale.
    text: >-
      The Autarch of Krell wants a battle station. Without the survey the Autarch will not bid, and the sale is put back some hours.
      The officer has a chest of deposit money, and a pass to the captain's table.
    maps: [canyon]
    foes: [{like: Soldier, name: Krell Sapper}, {like: Orbital Marine, name: Krell Officer}, {like: Sentry Turret, name: Survey Laser}]
    tactics: The sappers dig in along the rim, while the officer makes great low-gravity leaps at the party's rear.
  - title: Souvenirs
    place: {name: Cutpurse Quay, about: "The market dock of the pirates' haven, lately full of grey rock."}
    clue: Pieces of the moon are being sold by the bucket on $place.
    read: >-
      Every stall has moon for sale, as paperweights, as pumice, as cheese. A barge is unloading a whole mountain. The gang in charge
      notices your interest, and somebody kicks open a crate of the things that they use for quarrying.
    text: >-
      The crew are chipping bits off to cover their wages, and a moon that is too light will raise too small a tide. Beaten, they
      will put the mountain back. They know all the captain's habits, the chief of which is stopping to make a speech if anyone asks the name.
    maps: [docks]
    foes: [{like: Void Corsair, name: Moon Chipper, attack: Rock pick}, {like: Hull Mite, name: Quarry Mites}]
    tactics: The mites go for buckles and straps, and the chippers rush whoever is holding their trousers up.
twists:
  - title: It is ticking
    place: {name: The Deep Crack, about: "A fissure that has opened in the moon since it was moved, with warm air rising."}
    clue: The miners who went down $place have come up and resigned.
    read: >-
      A mile down, the rock ends and something smooth begins, curved and faintly speckled. You put a hand on it. From the other
      side, slowly, something the size of a country puts a hand against yours.
    text: >-
      The moon is an egg. In its cold orbit it would never have hatched, and by the record it never does. The warmth of the gas giant
      has quickened it. Put back now, it will raise the tide and then die. Left for a month, it will hatch, and there will be no moon
      at all. The empty shell, though, would weigh enough if someone filled it.
    checks:
      - {name: Work out how to have both, skill: knowledge, pass: "The lighthouse lamp, turned inward, would keep it warm at home for ten thousand tides.", fail: "It might be kept warm at home, but someone must stay and tend it."}
    secret: The moon is an egg, and being stolen has started it hatching. Putting it back in the cold will kill what is inside.
    hints:
      - The moon has had a small quake every four minutes since Monday, as regular as a pulse.
      - The lighthouse's foundations were never dug deep, because the first builders said that it flinched.
    ending: >-
      The moon goes home, and the fish crawls out. $ally is willing to keep the egg warm and say nothing, which gives the world an
      age of tides and then a very large surprise. $agent, if told, will want it left to chill.
    thread: The moon of $timeline is going to hatch, and somewhere it has a mother.
  - title: An inside job
    place: {name: The Magpie's Strongroom, about: "A pirate's treasure vault, holding one sack of pearls and a letter."}
    clue: The captain was paid for the moon before stealing it, and the fee is in $place.
    read: >-
      The shelves are bare but for a wet sack. It is full of seed pearls, thousands, such as poor people save. The letter with it is
      signed with four hundred thumbprints, and begins, "Dear Sir or Madam, we hear that you take things away."
    text: >-
      The tide-farmers hired $villain. A tourist told them what the little fish becomes, and that in a million years it has their
      planet and they are in its museums. They only meant the moon to be gone for one night, and the auction is the captain's own
      idea. $ally was sent for milk on purpose.
    checks:
      - {name: Look up what becomes of the farmers, skill: knowledge, pass: "They leave for the stars long before, and the museums are built out of love.", fail: "The record is silent, and the party has no comfort to offer but its own."}
    secret: The tide-farmers paid to have their own moon stolen, to stop the rise of the species that will succeed them.
    hints:
      - The tide-farmers had all hauled their boats up and stocked their larders by Sunday.
      - Nobody on the planet has reported the theft.
    ending: >-
      At moonrise the villagers are waiting on the shore, with buckets, around one small fish. They can be talked into standing
      back, or held back. $agent proposes to make an example of them, and needs only a list of the thumbprints.
    thread: The tourist who frightened the farmers of $timeline has been telling other peoples who replaces them.
finales:
  - title: Going, going
    place: {name: The Auction Hall, about: "A looted cathedral, with the moon filling its east window."}
    clue: The moon goes under the hammer tonight in $place, and its thief will be on the rostrum.
    read: >-
      Every great pirate of the age is in the pews. A figure in a new hat climbs the pulpit, flings out an arm at the moon, and
      announces a name. Somebody at the back asks, "Who?" The figure turns dark red, and looks about for someone to make an example of.
    text: >-
      The other captains will not interfere, and lay bets. $villain fights for the audience, and cannot refuse a challenge or a
      chandelier. One press of the belt buckle and the window is suddenly full of stars. The singer of the great song is taking notes.
    maps: [temple]
    foes: [{like: Void Corsair, name: Magpie Deckhand}, {like: Boarding Party, name: Auction Porters}]
    tactics: The captain harpoons the most impressive Hero and drags them into a duel, while the crew keeps the rest off.
    goal: defeat-leader
  - title: If nobody wants it
    place: {name: The Lighthouse Steps, about: "The ruined first observatory on the moon, at the foot of its lamp."}
    clue: The captain has heard that the bidders are laughing, and has gone off to $place in a rage.
    read: >-
      The tarpaulin has torn away, and the gas giant is getting bigger. Dust is falling upward. On a broken wall stands someone with
      both thumbs in a glowing belt, shouting at the sky that they will remember this, at least.
    text: >-
      $villain means to drop the moon into the gas giant and jump clear, since nobody forgets a thing like that. There is time for
      one fight. The buckle will send the moon home with everybody on it, and the party has the best seats for the tide.
    maps: [ruin]
    foes: [{like: Orbital Marine, name: Magpie Bosun}, {like: Hull Mite, name: Quarry Mites}]
    tactics: The bosun is loyal but keeps looking at the sky. The captain knocks Heroes flat and pauses to see who noticed.
    goal: defeat-leader
clues:
  - The biggest thing that $villain had stolen before this was a vending machine.
  - A gravity anchor has one large button, which undoes whatever it last did.
  - The thief left a visiting card at the scene, and then came back and left a bigger one.
handout:
  title: From the sale catalogue
  text: >-
    **Lot 41. A moon.** Grey, round, some pitting consistent with age. Would suit tyrant or poet. Sold with lighthouse and cat.
    Buyer collects. *The vendor wishes it known that this was done single-handed, and is available for interviews.*
complications:
  - The local gravity turns through a right angle for a minute, and the corridor is a well.
  - A Hero scratches an ear, and has bought a crate of live ammunition with legs.
  - A werewolf has come a very long way to ask the party not to put it back.
treasure:
  - {name: A link of gravity chain, about: "Whatever it is tied to falls gently in a direction of the owner's choosing, for a minute a day."}
  - {name: A jar of spring tide, about: "The water in it rises and falls, and always leans toward the nearest way to the sea."}
  - {name: A chip of stolen moon, about: "It gives enough light to read by, and goes through phases."}
