titles: [The Trains Run on Doom, Under New Management, "Curses, It Worked"]
timeline:
  names: [Dreadopolis, New Empire City, Skullhaven]
  setting: A city conquered by a supervillain, with a skull on everything and excellent buses
  technology: 2
  magic: 0
  security: 3
briefing: >-
  Baron Dread has tried to conquer $timeline every month for twenty years, and is meant to lose. Last year he won. The heroes are
  in a freezer, and the awkward thing is that rents are down and the hospitals are wonderful. But an armada from space arrives on
  Sunday, and only those heroes have ever beaten it. The Preservation Society plans to make the people rise up. Thaw the Justice
  Squadron first, and find out who has been helping the Baron, because he cannot work a tin opener.
change: >-
  $villain came to the lair as a temp, read the master plan while photocopying it, and took out the self-destruct button. The temp
  has run the city ever since through the Baron's in-tray, and has costed the heroes and found them not worth thawing.
society: >-
  Contented people do not storm fortresses. $agent will fire the Baron's old death ray at the children's hospital, in his name,
  so that a mob will free the Squadron by Sunday.
bonus: The heroes are thawed, and the death ray is never fired
ally:
  role: The last sidekick at large
  wants: To start a resistance, if anyone would like to join
  faction: The Justice Squadron
  notes: Was doing homework on the day of the defeat. Feels guilty about how much better school has got.
  icon: domino-mask
witness:
  role: The Baron's oldest henchman
  wants: To see the boss laugh again
  faction: The Legion of Dread
  notes: Has been punched by every hero in the Squadron, and sends them birthday cards. Now has a pension and nothing to do.
  icon: minions
villain:
  role: Temporary assistant to the Baron
  wants: A city in which nothing is ever thrown through anything
  faction: The Office of the Tyrant
  notes: Lost three flats to heroic rescues. Is still paid by the hour, and has weaponised the stationery.
  icon: stapler
boss: {like: Supervisor Quill, attack: Laser pointer, icon: stapler, abilities: [Staple gun, Binding tape]}
openings:
  - title: Kneel, if convenient
    place: {name: Dread Central Station, about: "A terminus shaped like a skull, with step-free access."}
    read: >-
      A forty-foot robot looms over you, eyes blazing, and asks whether you need help with your luggage. Then a smoke bomb goes off.
      A small masked figure swings across the concourse, crying "Freedom!", and the rope snags, and a train is coming.
    text: >-
      $ally is dangling over the line, and the commuters are tutting. Once rescued, the sidekick swears the party into the
      resistance, doubling it several times over. The Squadron's space alarm has been ringing in the old clubhouse for a week, and
      the sidekick has reported it on the proper form, with no reply.
    checks:
      - {name: Reach the sidekick in time, skill: athletics, pass: "The party is away before the robot has finished its incident report.", fail: "The train is delayed by a minute, and the whole city hates them."}
      - {name: Question the robot, skill: technology, pass: "Its orders are signed by the Baron, with someone else's initials after a little stroke.", fail: "It asks them to rate the conversation."}
  - title: The scout
    place: {name: Tyranny Gardens, about: "A new park with a shark pool, in which the sharks are well cared for."}
    read: >-
      Families are picnicking under a statue of a cackling man. Something green screams out of the sky and ploughs through the
      bandstand. It puts out three legs and an eye. The park robots surround it, and ask it to take a numbered ticket.
    text: >-
      It is the armada's scout, and is measuring people for cages. The robots have no orders for it, and it leaves once blinded or
      toppled. $ally bursts from a bush to help, and afterward tells the party where the Squadron is kept, and that the freezer
      opens only on the authority of the Baron's office.
    checks:
      - {name: Trip the scout, skill: athletics, pass: "It flees without its eye, which is proof of the invasion.", fail: "It gets away with a picnic and a full report."}
meetings:
  - title: The good old days
    place: {name: The Henchmen's Social Club, about: "A bar in a disused volcano, with numbered jumpsuits framed on the wall."}
    clue: The Baron's old gang drink at $place, and are said to be unhappy.
    read: >-
      Big people with broken noses are playing dominoes. One of them sees your weapons, and stands up with shining eyes, and asks
      whether you have come to bust the place up. The others start hopefully moving the glasses.
    text: >-
      $witness is Number Two, and has not been allowed to see the Baron in months. Everything goes through the temp, who wears the
      freezer key with the one for the stationery cupboard. For a friendly punch on the jaw, the henchman supplies uniforms and the
      password, which is still "password of doom".
    checks:
      - {name: Throw a punch like the old days, skill: athletics, pass: "Number Two goes through a table, weeping with joy, and the whole club is at the party's service.", fail: "It is kindly said to have been quite good. They get the uniforms."}
  - title: Visiting hours
    place: {name: The Trophy Freezer, about: "A public gallery where the Justice Squadron stands in blocks of ice."}
    clue: Someone comes to $place every evening, to dust the heroes.
    read: >-
      Seven champions are frozen in mid-leap, behind a door a yard thick. A school party is filling in worksheets. An old henchman
      with a feather duster is telling the one in the winged helmet about the football.
    text: >-
      $witness can get in to dust but cannot work the thaw, whose key is with the temp. The Baron always left an obvious way out of
      his traps, and this one had a large red lever until someone sent a memo. The henchman could turn the thermostat up a little,
      so that the heroes will be fit to fight as soon as they are out.
    checks:
      - {name: Cover for the henchman, skill: sneak, pass: "The ice begins to sweat, and one hero's eyes follow the party.", fail: "It is done, but the change is logged, and an auditor is on the way."}
parleys:
  - title: A proper tyrant
    place: {name: The Museum of Evil, about: "The Baron's old weapons, with labels and a gift shop."}
    clue: Somebody has been putting new batteries in the exhibits at $place.
    read: >-
      The death ray has a rope round it, and has been turned to face the window. A visitor in a false moustache and a cape is
      practising a laugh, from a phrase book. Through the sights you can see a building with cartoon animals on the curtains.
    text: >-
      $agent has tried leaflets, and cannot get anyone to mind. Four hundred patients are set against the eight billion whom the
      armada will take. The ray fires on Saturday night unless the Squadron is out. The agent assumes that the Baron is in charge,
      and is shaken to hear otherwise.
    checks:
      - {name: Suggest something that people would mind more, skill: influence, pass: "The agent will first try announcing a charge for parking, which takes a day.", fail: "The agent thanks them, and goes back to the laugh."}
      - {name: Find the ray's self-destruct button, skill: observation, pass: "It is large and red, and the party may press it whenever they pass.", fail: "It has been neatly removed, and the hole filled."}
  - title: Tomorrow's placards
    place: {name: The Rebel Print Shop, about: "A cellar full of banners for an outrage that has not happened."}
    clue: Ten thousand torches and pitchforks have been delivered to $place.
    read: >-
      The banners are drying on lines. They say REMEMBER WARD SIX, and AVENGE LITTLE MAISIE. The printer is holding two photographs
      of the same gap-toothed girl, and asks which you find more upsetting.
    text: >-
      Maisie is having her tonsils out and is doing well. $agent explains the plan, and offers $ally the part of leading the mob,
      which is all that the sidekick ever wanted. The Society will be content with a quiet thaw, provided that the Baron is seen to fall.
    checks:
      - {name: Help the sidekick to say no, skill: influence, pass: "The agent is ashamed, and tells them where the ray is and when it fires.", fail: "The sidekick says no anyway, but only after a pause that will be hard to live with."}
fights:
  - title: Your call is important
    place: {name: The Ministry of Petitions, about: "An office where every request is answered in a day, except one."}
    clue: Every warning about the armada has been passed to $place, and has stopped there.
    read: >-
      There is no queue, and the pens work. You say the word "armada", and the clerk's smile goes out. Shutters drop over the
      windows, and a voice says that your enquiry is being escalated.
    text: >-
      The warnings are all in one tray, marked "In hand" and initialled by $villain. With them is a costing. The Squadron's last
      victory over aliens flattened nine districts, and the temp means to deal with this lot without them.
    maps: [mansion, laboratory]
    foes: [{like: Custodian Unit, name: Dreadbot, attack: Iron handshake, icon: vintage-robot}, {like: Matching Henchman, name: Customer Henchmen}]
    tactics: They have been trained at last, and take cover and aim. They break off to move bystanders to safety.
  - title: The advance party
    place: {name: The Dread Tower Aerials, about: "Rooftops where something has been setting out landing lights."}
    clue: Green lights have been seen among $place, laid out in an arrow.
    read: >-
      Small grey people are unrolling a runway across the rooftops. One is going round with a label gun, and has already done the
      water tower, the pigeons and a window cleaner. It looks at you, and changes the setting to LIVESTOCK.
    text: >-
      Without the lights the armada will be some hours late. The aliens' guidebook rates the planet as undefended since last year,
      and has a whole page of warnings about the Squadron, crossed out. One sight of a cape might turn them round.
    maps: [rooftops]
    foes: [{like: Gray Visitor, name: Armada Surveyor}, {like: Doom Troopers, name: Saucer Marines}]
    tactics: The surveyors drag Heroes toward the edges with beams, while the marines strafe from above.
  - title: One last deathtrap
    place: {name: The Old Lair, about: "The Baron's first hideout, a cave with a conveyor belt."}
    clue: The Baron slips away on some afternoons to $place, and plays with his traps.
    read: >-
      A pendulum swings over an empty table. A stout man in a cloak is lying under it, reading a magazine. He sees you, gasps, cries
      "Intruders! Oh, at last!", and runs about switching things on.
    text: >-
      The Baron takes no part but to gloat, and cheers when the party wins. Then he tells them the whole plan, as he has been longing
      to. He has signed whatever $villain brings him for a year, and is not trusted with the freezer key. He would love to be overthrown.
    maps: [cave]
    foes: [{like: Lab Accident, name: Shark with Legs, attack: Bite, icon: shark-jaws}, {like: Sentry Turret, name: Needlessly Slow Laser}]
    tactics: Everything attacks in the most spectacular way and not the best. There is an off switch in plain view for each laser.
twists:
  - title: Terms and conditions
    place: {name: The Outgoing Post Room, about: "A mail room with one very long pneumatic tube, pointing up."}
    clue: The Baron's office has been spending a fortune on postage, all of it from $place.
    read: >-
      The carbon copies are filed under A, for Armada. They are courteous, and go back six months. The last encloses a map of the
      world, with one city neatly outlined, and thanks the Overlord for agreeing to leave it out.
    text: >-
      $villain has made a deal. The armada gets the rest of the planet, and the seven heroes, gift-wrapped, and not a window is
      broken here. The rest of the planet is outside the temp's job description. The contract is not binding until the Baron's seal
      goes on it, and it is in today's tray.
    checks:
      - {name: Read the aliens' small print, skill: knowledge, pass: "The city is spared for one year only. The temp missed it, and will be appalled.", fail: "It is watertight, and the only argument left is decency."}
    secret: $villain has sold the rest of the world to the armada, in return for the city's being left tidy.
    hints:
      - The city has been stockpiling coffee, bananas and everything else that comes from abroad.
      - Seven very large gift boxes have been ordered, with air holes.
    ending: >-
      The Squadron is thawed and the armada routed. The heroes then propose to put everything back as it was, potholes included,
      and jail the only person who understands the drains. The party can speak for $villain. $agent wants the potholes.
    thread: The Overlord of the armada holds a contract for $timeline, and is taking it to a court between the worlds.
  - title: The heroes' share
    place: {name: The Squadron's Clubhouse, about: "A gleaming hall with a trophy room, and an accounts office that the sidekick never saw."}
    clue: The temp's last job before the Baron was a week's filing at $place.
    read: >-
      Behind the giant penny is a door marked PRIVATE. The ledgers inside are for a building firm with seven partners. There is a
      map of the city on the wall, with next year's battles already pinned on it, all in places where land is cheap.
    text: >-
      The Squadron owned the firm that rebuilt after its fights, and chose where to throw things. They really do save the world,
      and they really did this. $villain found out, was laughed at by the police, and went to the Baron. $ally was the only
      member who was not in on it.
    checks:
      - {name: Copy the ledgers so that they will stand up in court, skill: knowledge, pass: "The party can dictate terms to seven demigods.", fail: "The party has enough for a scandal, though not for a conviction."}
    secret: The Justice Squadron wrecked the city on purpose, for the rebuilding contracts. $villain froze them because nobody else would act.
    hints:
      - In twenty years of battles, nothing was ever thrown through the golf club.
      - Every building site in the old photographs has the same firm's sign on it.
    ending: >-
      The heroes are needed on Sunday, whatever they are. The party can thaw them on terms, expose them afterward, or let the record
      have its statues, as $agent asks. $ally has taken off the mask, and is deciding what to put on.
    thread: Seven heroes of $timeline know that the party has read their books, and can fly.
finales:
  - title: The outer office
    place: {name: The Throne Room Annexe, about: "A small, neat office, through which everything must pass."}
    clue: All the cables, tubes and corridors of the fortress meet at $place, and not at the throne.
    read: >-
      Beyond a great iron door, someone is playing sad music on an organ. In front of it is a desk with a pot plant. The person behind
      the desk says that the Baron is in a meeting, and that they can offer you a Thursday in March, and takes the cap off a pen.
    text: >-
      $villain has no speech, and has left no weakness in the room. The keys are on a coiled cord at the hip. If the fight goes
      badly for the party, the Baron puts his head out and shouts helpful things about the guards' blind spots.
    maps: [mansion]
    foes: [{like: Custodian Unit, name: Dreadbot, attack: Iron handshake, icon: vintage-robot}, {like: Doom Troopers, name: Legion of Dread}]
    tactics: The temp tapes up the most dangerous Hero and has everyone else shoot that one, which no villain has thought of before.
    goal: defeat-leader
  - title: Off-site storage
    place: {name: Skull Wharf, about: "The fortress's goods dock, where seven blocks of ice stand on pallets."}
    clue: The frozen heroes are being moved tonight, by way of $place.
    read: >-
      Cold smoke rolls off seven crates marked THIS WAY UP. Overhead, some of the stars are green and in rows. Someone in a cardigan
      is ticking the crates off on a clipboard, and remarks that you are not wearing hard hats.
    text: >-
      $villain has decided that the Squadron is too great a temptation to keep in town. The thaw key fits a socket on each pallet.
      The first hero out will assume that the party are henchmen, so somebody should have a sentence ready.
    maps: [docks]
    foes: [{like: Mob Enforcer, name: Senior Henchman}, {like: Madame Permafrost, name: Refrigeration Officer}]
    tactics: The officer ices the quay to slow the party, and the henchmen hold a line. The temp takes care that nothing gets broken.
clues:
  - The Baron's decrees used to be in capitals and end in laughter. Now they have numbered paragraphs.
  - An agency sent $villain to the lair for two weeks, just before the only plan that ever worked.
  - The city's robots are superb at drains, and have never been tested against anything that shoots back from orbit.
handout:
  title: Decree of the Baron, number 412
  text: >-
    **TREMBLE, WORMS!** 1. Recycling will now be collected weekly. 2. The lights in the sky are being looked into, and need not be
    reported again. 3. Library fines are abolished. *Dictated but not read.*
complications:
  - A citizen recognises the party as heroes, and begs them to go and save somewhere else.
  - The party is captured, and the cell is so well run that there is a form for escaping.
  - A forgotten doomsday device goes off on its old timer, and everyone in the street is briefly a gorilla.
treasure:
  - {name: A spare self-destruct button, about: "Stuck to any machine and left overnight, it works."}
  - {name: A tyrant's second-best cloak, about: "It billows without wind, and underlings of any kind assume that they report to it."}
  - {name: A pocket freeze ray, about: "It holds a door, a puddle or a small dog for an hour. It is good for three more shots."}
