titles: [All Change, The Delayed Service, Passengers Are Reminded]
timeline:
  names: [Interchange, The Halfway Halt, Grand Liminal]
  setting: A railway station between the worlds, with a thousand platforms and no outside
  technology: 2
  magic: 2
  security: 1
briefing: >-
  Everyone who travels between worlds changes at $timeline, and nobody stays above an hour. For the past eleven years, by its own
  clock, nothing has left. Trains come in, and the board says DELAYED. There are two hundred thousand people on the concourse,
  each of whom is expected somewhere, and histories are failing all over the map for want of them. The Preservation Society is
  going to clear the station. Get the trains running first. Buy a return.
change: >-
  $villain, the stationmaster, was told to send off a train of refugees to a world that had been erased while they were changing
  platforms. The rules say that trains leave in order. The stationmaster has held that one at the signal ever since, and so
  everything behind it.
society: >-
  $agent will force the signal. The first train will run out into nothing with its nine hundred, and the rest will leave on time.
  The children born on the concourse have no tickets, and will be left when the lights are put out.
bonus: Every passenger has somewhere to get off
ally:
  role: Platform guide, born in the waiting room
  wants: To see an outside, of any kind
  faction: The concourse folk
  notes: Is the eldest of the station's children, and looks after the rest. Thinks that weather is a story told by grown-ups.
  icon: suitcase
witness:
  role: Announcer
  wants: To say something other than sorry
  faction: The station staff
  notes: Has apologised for the delay every five minutes for eleven years, and has meant it every time.
  icon: megaphone
villain:
  role: Stationmaster
  wants: Never to wave a train off to nowhere
  faction: The station staff
  notes: Has been growing into the station, and has signal wire for sinews. Has never lost a passenger.
  icon: pocket-watch
boss: {like: Warden Nine, attack: Signal arm, icon: pocket-watch, abilities: [Stand clear, Live rail, Emergency powers]}
openings:
  - title: Mind the gap
    place: {name: Platform Nine Hundred, about: "The newest platform, built of luggage, at the far end of the queue of trains."}
    read: >-
      Your train stops a yard short of the platform, and the yard has stars in it. Beyond is a city made of trunks and timetables,
      with washing strung between the clocks. A knight in a hurry pushes past you, says that he has a battle at four, and steps
      straight into the gap.
    text: >-
      He has caught the edge by his fingers, and is in full armour. $ally, who meets every train, has a boathook ready and charges
      one sandwich. The guide explains the customs of the place. Nobody unpacks, nobody says the word cancelled, and nobody goes
      near Platform One.
    checks:
      - {name: Fish out the knight, skill: athletics, pass: "He is the party's until his train goes, and has a loud voice.", fail: "He comes up without his armour, and a Hero's ticket has gone down with it."}
      - {name: Read the departure board, skill: observation, complex: true, pass: "One success: every train is waiting for the one before. Three: the first has a blank where its destination should be.", fail: "The Hero looks up for a moment, and it has been two hours."}
  - title: A rumour of a train
    place: {name: The Great Concourse, about: "A hall so large that it has its own birds, divided into nations by rows of benches."}
    read: >-
      One flap on the great board turns over, by itself, with a click. Two hundred thousand people stop breathing. Then they pick
      up their bags, all at once, and begin to run. Directly in their way, a class of small children is sitting on the floor,
      learning the names of the platforms.
    text: >-
      It was only a pigeon. The rush lasts three minutes, and happens about once a year. $ally is teaching the class, and knows a
      way under the benches. Afterward the crowd goes quietly back to its places. Among them are a midwife, an assassin and a man
      with a cure, all on their way to things that have now not happened.
    checks:
      - {name: Get the children clear, skill: athletics, pass: "All are safe, and offer the party the freedom of the air ducts.", fail: "All are safe, but the party is carried to three different platforms and must regroup."}
      - {name: Ask who has been here longest, skill: influence, pass: "The people on Platform One, who have never been let off their train, and are sent the best of the food.", fail: "Everybody claims it, and a feud is revived."}
meetings:
  - title: We apologise
    place: {name: The Announcer's Box, about: "A glass booth high in the roof, reached by four hundred rungs."}
    clue: The voice that apologises for the delay has begun to add "please help" very quickly, and comes from $place.
    read: >-
      The booth is full of lozenge tins. Its occupant holds up a finger, leans to the microphone, regrets any inconvenience, and
      turns to you with the face of someone who has four minutes and fifty seconds.
    text: >-
      $witness read out the order to hold the first train, and saw its world go off the board. The rule that trains leave in order
      cannot be broken, for the station is made of its rules. But a train goes wherever it is announced as going, provided that
      the place exists and the stationmaster's flag is waved. All that is needed is a world that will take nine hundred.
    checks:
      - {name: Search the gazetteer, skill: knowledge, pass: "There is an empty world with good soil, which the Guild charted and forgot.", fail: "There is only the Guild's own front hall, which will cause talk."}
      - {name: Take a turn at the microphone, skill: influence, pass: "The announcer sleeps for an hour, and the concourse, hearing a new voice, is ready to listen.", fail: "The Hero says \"cancelled\", and there is a riot on Platform Sixty."}
  - title: Lost voice
    place: {name: The Refreshment Room, about: "A buffet with one bun left, under a glass dome, which is regarded as holy."}
    clue: The announcements have been a recording since Tuesday, and somebody hoarse is hiding in $place.
    read: >-
      Behind the urn sits a person in a staff waistcoat, with a scarf round the throat. They push a paper napkin toward you. It
      says SORRY, and then that is crossed out, and it says FORCE OF HABIT.
    text: >-
      $witness tried to announce a new destination for the first train, and the stationmaster had the voice confiscated. It is in
      a jar in the staff pigeonholes, behind the counter. The plan was sound. A train goes where it is announced, if the place is
      real and the flag is waved, but the stationmaster no longer trusts any world to stay put.
    checks:
      - {name: Get the jar, skill: sneak, pass: "The voice is back, and will say whatever the party likes to the whole station.", fail: "The party gets a jar, and the announcer is now a bass from another world."}
      - {name: Find the nine hundred a home, skill: influence, pass: "A queen on Platform Twelve has an empty province, and will trade it for getting home.", fail: "She will take half. The party must think of somewhere for the rest."}
parleys:
  - title: The replacement service
    place: {name: The Signal Gantry, about: "An iron bridge over all the tracks, with one red lamp."}
    clue: Somebody in an orange waistcoat has been let on to $place, by saying that they are from head office.
    read: >-
      A thousand trains stand nose to tail below you, out to the edge of sight. The engineer has the back off the red lamp, and a
      green glass ready in a cloth. From here you can see the first train, and where its rails end.
    text: >-
      $agent has a list of what the delay has cost, and it is four worlds so far. The nine hundred come from a timeline that was
      erased, so they have in a sense already gone. The Society has no objection to their arriving somewhere, if it is somewhere
      that does not matter. The children are harder, as only ticket holders can leave.
    checks:
      - {name: Find the rule about children, skill: knowledge, pass: "Under-twelves travel free with an adult, and the eldest has a birthday tomorrow. The agent will wait until midnight.", fail: "The agent grants until the last stroke of six, and suggests the luggage rate."}
      - {name: Pocket the green glass, skill: sneak, steps: 1, pass: "The agent must send for another, which will be delayed.", fail: "The agent has it back, and handcuffs the box to a wrist."}
  - title: First class
    place: {name: The First Class Lounge, about: "A quiet room with armchairs, where the important have been kept apart."}
    clue: The passengers who matter to history have been asked to gather at $place, and to sign something.
    read: >-
      Here are the prophets, inventors and long-lost heirs, eleven years older than they should be. A paper is going round on a
      silver tray. Most sign without reading. One old woman has read it, and is holding the pen as though it were a wasp.
    text: >-
      $agent needs a majority of first class to petition for the signal to be forced, and lacks one name. The old woman is due to
      abolish slavery somewhere, and every day of delay is on her conscience. She asks the party whether there is truly another
      way. The agent, who is fair, lets them answer, and will abide by her choice.
    checks:
      - {name: Ask her for one more night, skill: influence, pass: "She caps the pen until morning, and lends the party her first class pass.", fail: "She signs, and dates it tomorrow noon."}
      - {name: Read the small print, skill: knowledge, pass: "On leaving, everyone goes back to the age and hour at which they came. Only what they carry goes with them, and a child can be carried.", fail: "The print is being revised as the Hero reads it."}
fights:
  - title: Tickets
    place: {name: The Barrier, about: "A row of brass gates before Platform One, polished daily."}
    clue: The inspectors at $place have begun taking away children for travelling without a ticket.
    read: >-
      The inspectors are eight feet tall, and have punches where their hands should be. One is holding a small girl up by the
      coat, and asking where she boarded. She says that she was born by the bookstall. It says that that is not a station.
    text: >-
      The inspectors are parts of the station, and feel the delay as a fever. The children whom they have taken are safe in the
      excess baggage office, with labels on. A beaten inspector's punch will turn any scrap of card into a valid ticket, a few
      hundred times.
    maps: [temple, street]
    foes:
      - {like: Custodian Unit, name: Ticket Inspector, attack: Punch, icon: ticket}
      - {like: Society Wardens, name: Porters, attack: Trolleys, icon: suitcase, abilities: [Mind your backs]}
    tactics: The porters hem the party in with trolleys, and the inspectors take them one at a time. They ignore anyone who is sitting down.
  - title: Unattended baggage
    place: {name: Left Luggage, about: "Miles of racks, where things have been left long enough to get ideas."}
    clue: The first train's papers were put in $place, and the attendant has not been seen for years.
    read: >-
      Something is breathing among the hatboxes. A trunk lifts its lid an inch, and runs a strap across its lips. All down the
      aisle, small bags are climbing from the shelves, hoping that you are their owners and prepared to make do.
    text: >-
      The baggage wants to be claimed, and holds on. The waybill for the first train is here, stamped DESTINATION WITHDRAWN by the
      Society, eleven years ago. With it is the refugees' freight, which is seed corn, a school bell and a sack of earth.
    maps: [warehouse]
    foes:
      - {like: Loop Serpent, name: Steamer Trunk, attack: Lid, icon: chest, abilities: [Straps, Repacks itself]}
      - {like: Rat Swarm, name: Hand Luggage, attack: Clasps, icon: briefcase, abilities: [Underfoot]}
    tactics: The trunk swallows a Hero and sits there, content. The small bags trip anyone who comes to help.
  - title: Killing time
    place: {name: The Underpass, about: "A tiled tunnel between platforms, where all the wasted hours have drained."}
    clue: The only unguarded way to Platform One is $place, and those who try it come out very old or not at all.
    read: >-
      It is ankle deep in something grey and slow. You find that you have been reading the same poster for a while. Lean shapes
      are lapping at the edge of the stuff, and they lift their heads a moment before you make a sound.
    text: >-
      Two million years of waiting have pooled here, and the hounds have bred on it. The level is rising, and will reach the
      concourse in a day or so. At the far end is a door with a grating, through which the party can see the first train and hear
      somebody reading its passengers a bedtime story.
    maps: [sewer]
    foes:
      - {like: Chronovore Hound, name: Hour Hound}
      - {like: Paradox Moth, name: Yawn, abilities: [Lost the thread]}
    tactics: The hounds bite and are gone before it lands. The yawns hang back, and make Heroes forget what they were holding.
twists:
  - title: The first train
    place: {name: Platform One, about: "A clean, empty platform, with one train and a row of geraniums."}
    clue: Nine hundred dinners go to $place every evening, and the plates come back washed.
    read: >-
      The blinds are down. You open a door, and the compartment is empty, and so is the next. There is dust on the seats. In the
      last carriage an old guard is scraping dinners out of the window, and he asks you, please, not to say anything.
    text: >-
      The refugees slipped off in the first week, by the far side, and have been living on the concourse ever since. They are its
      bakers and teachers, and $ally is their child. They keep up the pretence because the station is the only home that they
      have, and it lasts only while $villain believes them aboard. They know what it has cost, and have not been able to stop.
    checks:
      - {name: Call a meeting of the nine hundred, skill: influence, pass: "They will own up and board, for anywhere, if they may go together.", fail: "Half will. The rest must be shown the Society's list of lost worlds."}
    secret: The first train is empty. Its passengers live on the concourse, and keep the stationmaster deceived so as to keep their home.
    hints:
      - The best-loved people on the concourse never look at the departure board.
      - A lullaby from a world that no longer exists is known by every child in the station.
    ending: >-
      The empty train can go out into nothing and harm nobody. That leaves nine hundred people with no train, who might be taken
      on as staff if $agent were to miscount. Somebody has to tell the stationmaster what the eleven years were for.
    thread: The empty train that left $timeline for nowhere has come back, on time, with passengers.
  - title: The end of the line
    place: {name: The Buffers, about: "The place where the first train's rails go out over nothing."}
    clue: A wheel tapper swears that the rails are humming at $place, as they do when there is something at the other end.
    read: >-
      The rails run out into the dark, and stop. You put your hand on one, and it is warm. A long way off, where there is no way
      off, somebody is swinging a lantern.
    text: >-
      The erased world is not quite gone. It lasts as long as a train is expected there, and has dwindled to one country halt,
      with the refugees' families on the platform. $villain knows, and that is the true reason for the red signal. If the train is
      sent elsewhere, the halt goes out. If it arrives, it is no longer expected.
    checks:
      - {name: Work out a round trip, skill: vehicle, pass: "It could run in, load and back out in ninety seconds, with a Hero driving.", fail: "It could be done, but the last carriage will not make it, and must be empty."}
    secret: A scrap of the erased world survives for as long as the train is due there. The stationmaster is keeping it in being.
    hints:
      - The stationmaster sends a telegram every night, saying "expected shortly", and gets an answer.
      - The blank on the departure board is not quite blank in the dark.
    ending: >-
      The party can announce a safe world and let the lantern go out, or take the train in to fetch three hundred more, with every
      other train in creation waiting on the result. $agent will hold the signal for ninety seconds, by a watch, and no longer.
    thread: Somebody stayed on the platform beyond $timeline, holding the lantern, and is still expecting a train.
finales:
  - title: The green flag
    place: {name: The Stationmaster's Office, about: "A panelled room from which wires run to everything, with a flag in a locked case."}
    clue: No train can leave without the green flag, which is kept at $place.
    read: >-
      It takes a moment to tell the occupant from the furniture. Levers come out of the sleeves, and the watch chain goes into the
      wall. A lamp turns toward you, and a gentle voice says that it is sorry, but that you must remain behind the line for your
      own safety.
    text: >-
      $villain has heard promises about safe worlds before, and has seen one rubbed out between two ticks of a clock. The
      stationmaster will not hurt anyone more than is needed to detain them. Each wire that parts gives back a little of the
      person. At the end there is someone small in a large coat, who asks to wave the flag personally.
    maps: [laboratory, mansion]
    foes:
      - {like: Custodian Unit, name: Ticket Inspector, attack: Punch, icon: ticket}
      - {like: Society Wardens, name: Porters, attack: Trolleys, icon: suitcase, abilities: [Mind your backs]}
    tactics: The stationmaster throws the party to the floor and lets the porters pen them. Everything stops when the stationmaster does.
    goal: defeat-leader
  - title: Permanent way
    place: {name: The Throat, about: "The viaduct where a thousand tracks narrow to one."}
    clue: The stationmaster has sent for crowbars, and has gone out along $place.
    read: >-
      Rails are going over the parapet, one after another, and turning end over end among the stars. A huge stooped figure in a
      braided cap is pulling up the next. It says that if there is no line, then nobody can be made to go.
    text: >-
      $villain has learned of the Society's plan, and will strand everyone for ever to prevent it. The green flag is in the
      stationmaster's belt. Two hundred thousand people with nothing else to do can relay the track in an hour, once the party has
      won and somebody asks them.
    maps: [bridge]
    foes:
      - {like: Custodian Unit, name: Platelayer, attack: Crowbar, icon: crowbar}
      - {like: Sentry Turret, name: Signal Lamp, attack: Red light, icon: traffic-lights-red}
    tactics: The platelayers block the way while the lamps shoot down the line. The stationmaster electrifies the rails.
clues:
  - There is no fault on the line. The signal is held at red by order of $villain, renewed each morning.
  - The station cannot break its own rules, but nobody has read them all.
  - A train goes wherever it is announced as going.
handout:
  title: A notice on every pillar
  text: >-
    **We are sorry for the delay to your journey.** This is due to *an earlier delay*. Passengers are reminded not to plant crops
    on the platforms. Births should be reported at the excess fares window. Your train is expected shortly.
complications:
  - The queue that the party has been standing in turns out to be a religion.
  - A Hero meets someone who has been waiting eleven years to come and save that Hero's life, last spring.
  - A platform alteration is announced, and two nations must change places.
treasure:
  - {name: An open return, about: "It takes one person back to the last place where they were happy, off-peak."}
  - {name: A guard's whistle, about: "Any door within earshot closes, with a warning."}
  - {name: A tin of waiting, about: "It holds one spare hour, rather dull, which can be spent while no time passes."}
