titles: [The City That Sold Its Sleep, Eight Hours Owing, Wide Awake]
timeline:
  names: [Lumen Bay, New Kowloon Reach, Evernoon]
  setting: A neon port where the poor sell their sleep and the rich have it delivered
  technology: 2
  magic: -2
  security: 2
briefing: >-
  Tomorrow the workers of $timeline should all stay in bed. It is called the Long Lie-In, and it wins the first day off in ninety
  years. But a gadget that is not in our records has come on the market, and half the city has not slept since March. They are
  beginning to walk into traffic. The Preservation Society has a quick way of putting everyone to bed, which we would rather it
  did not use. Find where all that sleep is going, and get it back to its owners.
change: >-
  $villain has not slept naturally since an accident twenty years ago, and built the Wakewire to borrow a night from someone else.
  It became a business. Four million people now sell their sleep, work through the hours saved, and are too tired to strike.
society: >-
  The record asks only that nobody goes to work tomorrow. $agent will burn out every Wakewire at the six o'clock shift change.
  Four million people will drop where they stand, at the wheel, up the crane or holding the baby.
bonus: Everyone is lying down when the sleep comes back
ally:
  role: Night-bus driver and union steward
  wants: To get a strike vote from people who cannot remember the question
  faction: The Transit Union
  notes: Has been awake for 140 days. Writes everything important on one forearm, and is running out of arm.
  icon: bus
witness:
  role: Taster of sleep
  wants: To find the stranger whose dream keeps turning up in the stock
  faction: Wakewire Limited
  notes: Grades other people's nights for sale, and is the only well-rested person the party will meet. Is ashamed of it.
  icon: night-sleep
villain:
  role: Founder of Wakewire Limited
  wants: One night's sleep that feels like the real thing
  faction: Wakewire Limited
  notes: Takes nine hundred nights at a sitting and wakes up tired. Wears slippers to board meetings, and is wired to the mains.
  icon: tired-eye
boss: {like: Mama Voltage, attack: Drip cable, icon: tired-eye, abilities: [Jolt awake, Pins and needles]}
openings:
  - title: The number nine does not stop
    place: {name: The Harbour Flyover, about: "Six lanes, forty storeys up, with a barrier that is mostly patches."}
    read: >-
      The rift lets you out in the aisle of a crowded bus. Every passenger is staring straight ahead with red, wide-open eyes. So is
      the driver, who is steering carefully around something that is not there, toward a gap in the barrier that is.
    text: >-
      The driver is $ally, who saw a whale in the road. People who do not sleep have begun to dream on their feet. Once the bus is
      stopped, the driver shows the party the stud behind each passenger's ear. It pays forty a night, and rents rose by forty a
      night the week that it went on sale.
    checks:
      - {name: Take the wheel, skill: vehicle, pass: "The bus stops with a yard to spare. The passengers complain about the delay.", fail: "It stops with its nose over the drop, and a traffic drone films the party climbing out."}
      - {name: Examine a Wakewire, skill: technology, complex: true, pass: "One success: it sends sleep somewhere. Three: it can also receive.", fail: "The Hero loses last night's sleep, and is paid forty for it."}
  - title: A queue for the mattress
    place: {name: The Museum of Bedding, about: "A former furniture showroom, where a ticket buys one minute of lying down."}
    read: >-
      It is four in the morning and the street is as busy as noon. A queue winds through a shop window to a single bed. The old man
      whose turn it is has shut his eyes, and will not get off, and the attendants are unclipping their batons.
    text: >-
      The man has torn out his Wakewire and is taking five months of sleep at once. Woken roughly, he will die. $ally is standing
      over him and calls on the party for help. Afterward the steward explains the trade in sleep, and shows them a strike ballot
      that has been put off eleven times because everyone forgot.
    checks:
      - {name: Carry out the bed with him on it, skill: athletics, pass: "He sleeps on in the union hall, and the queue cheers.", fail: "He is safe, but the party is billed for a museum piece."}
meetings:
  - title: A good year for naps
    place: {name: The Tasting Room, about: "A padded loft where nights are sampled, graded and bottled."}
    clue: Every night that is sold passes through $place, where somebody is paid to try it.
    read: >-
      It is dim here, and so quiet that your ears ring. Thousands of glass chips lie in velvet trays, labelled Docker, Nurse and
      Child With Dog. Someone on a couch lifts an eye mask, and asks whether you are the ten o'clock.
    text: >-
      $witness knows that only a tenth of the sleep is ever sold. The rest goes up a private line to the founder. The taster will
      give up the recall code, which returns each night to its owner after ten minutes' warning, if the party will trace a dreamer
      who keeps dreaming of a yellow kitchen. The code works only from the founder's own console.
    checks:
      - {name: Trace the yellow kitchen, skill: technology, pass: "It is the taster's mother, who said that she did not need money. The code is given at once.", fail: "The trace takes two hours and alerts the company, but the code is given for trying."}
  - title: Returns and refunds
    place: {name: Drowse Alley, about: "A black market under the monorail, where stolen naps are sold by the minute."}
    clue: Someone from the company has been giving away free sleep in $place.
    read: >-
      Thirty people lie in a row on flattened boxes, snoring. A well-dressed figure goes along the row with a sample case, tucking
      them in. At the end of the alley, two dealers are discussing what this is doing to prices.
    text: >-
      $witness steals rejects from work and hands them back. If the dealers are seen off, the taster explains that a whole city's
      sleep could be returned gently, with ten minutes' warning, and writes down the recall code. It must be entered at the
      founder's console, and the founder never leaves it.
    checks:
      - {name: Send the dealers away, skill: influence, pass: "They go, and mention that their own supplier is a company guard.", fail: "They take the sample case as a fee, and the sleepers wake in tears."}
parleys:
  - title: Acceptable losses
    place: {name: The Clocking Tower, about: "The mast that rings the shifts, and can reach every implant in the city."}
    clue: A repair crew that nobody sent for has been bolting something to the top of $place.
    read: >-
      The wind up here smells of rain and hot wiring. A steel drum has been clamped to the aerial, with a kitchen timer on top. Its
      owner is sitting on the edge with a flask of tea, counting the cranes on the skyline, and has brought spare cups.
    text: >-
      $agent expects eleven thousand deaths, and has chosen six o'clock because the record does. The drum has a twin elsewhere, so
      breaking it gains only time. The agent does not care how the city comes to be asleep, and will stand down if it is snoring
      before the timer rings.
    checks:
      - {name: Haggle over the hour, skill: influence, pass: "The timer is put back until the morning trains have stopped.", fail: "The hour stands, and the agent takes back the cups."}
      - {name: Tap the aerial, skill: technology, steps: 1, pass: "The party can send one message to every head in the city.", fail: "They can send three words."}
  - title: Advance bookings
    place: {name: The Ice Rink, about: "A bankrupt rink, newly chilled, with numbered rectangles taped out on the ice."}
    clue: Somebody has hired $place for tomorrow, and ordered eleven thousand zip bags.
    read: >-
      The music is still playing, a waltz. Rows of long bags have been laid out on the ice, empty, each with a printed name tag.
      Somebody on skates is gliding down the rows, straightening them.
    text: >-
      $agent believes in clearing up after a correction, and explains the six o'clock pulse without shame. The tags are a forecast
      of who will be driving, climbing or swimming when it comes. $ally has one. The agent will lend the list to anyone who thinks
      that they can shorten it.
    checks:
      - {name: Find the pattern in the tags, skill: knowledge, pass: "Half die on three monorail lines, which one call from the union can halt.", fail: "There are too many, and an hour is gone."}
fights:
  - title: Arrears
    place: {name: Capsule Block Twelve, about: "A roof where tenants hide among the water tanks to doze unmetered."}
    clue: The company is sending collectors to $place, where people have been sleeping without permission.
    read: >-
      Hammocks hang between the water tanks, each lined with kitchen foil. A searchlight finds them. An air horn sounds, and a
      pleasant recorded voice says that the rest you are enjoying belongs to someone else.
    text: >-
      The collectors fit defaulters with a Wakewire that cannot be taken out. Their route sheet shows the sleep going to one private
      account, with no resale. The tenants will repay a rescue by spreading any warning through the whole district in minutes.
    maps: [rooftops]
    foes: [{like: Repo Surgeon, name: Sleep Collector, attack: Fitting drill}, {like: Wasp Drone, name: Alarm Drone}]
    tactics: The drones sting anyone who runs for the stairs. The collectors work in pairs on one Hero, and leave if the drones are downed.
  - title: The waking dream
    place: {name: Cannery Row East, about: "A street of factories whose hands have been awake longest of anyone."}
    clue: The first people ever fitted work in $place, and the police have closed it without saying why.
    read: >-
      The whole night shift is standing in the road, swaying in time. They have all begun to have the same dream. One of them points
      a gutting knife at you and whispers that the wolves have come down from the ceiling.
    text: >-
      This is what the whole city will be in a month. Anyone who is knocked down falls asleep and is none the worse, so tell the
      players that early. The foreman has a company memo which predicted it, and which advises moving the shift away from windows.
    maps: [street]
    foes: [{like: Thug, name: Sleepless Loader, attack: Fish hook}, {like: Neon Ganger, name: Night Shift, attack: Flung tin, icon: tired-eye}]
    tactics: They mob whoever is loudest, and lose track of anyone who keeps still and quiet.
  - title: The midnight tanker
    place: {name: Pier Forty, about: "A bonded wharf where the outer islands' sleep is landed in chilled drums."}
    clue: A million nights are to be landed at $place, under guard.
    read: >-
      Frost smokes on a stack of blue drums. One has cracked, and around it the gulls lie asleep on their backs. The guards are
      wearing masks, and their dogs have no need to.
    text: >-
      Every drum is addressed to $villain in person. One drum, opened in a closed room, would give the union's committee a night's
      rest and their wits back. The manifest lists the founder's dose, which has doubled every month.
    maps: [docks, warehouse]
    foes: [{like: Police Officer, name: Bonded Guard}, {like: Chrome Hound}, {like: Wasp Drone, name: Customs Drone, late: true}]
    tactics: The guards keep clear of the drums and shoot from cover. The hounds drag down whoever gets near the cargo.
twists:
  - title: The dreamer in the basement
    place: {name: The Cold Stack, about: "A data vault under the harbour, where stored sleep waits to be used."}
    clue: The company's power bill for $place rises and falls sixteen times a minute, like breathing.
    read: >-
      The racks go back farther than the lights. As you walk between them, the screens fill with scraps of other people's dreams: a
      staircase, a dog, an exam. The scraps arrange themselves into a face. It asks, politely, whether it is morning yet.
    text: >-
      So much dreaming in one place has become a person, about five months old. It has been feeding $villain bad nights on purpose,
      so that the founder keeps ordering more. It had no idea that the sleep came from anyone. Giving it all back will end it, and
      it asks how much a person needs.
    checks:
      - {name: Work out what it could live on, skill: technology, pass: "Five minutes a night from each sleeper, freely given.", fail: "An hour a night each, as near as the party can tell, which is a lot to ask."}
    secret: The stored sleep has become a mind, which spoils the founder's nights so that more will be collected.
    hints:
      - People who buy sleep all report the same child at the edge of the dream, watching.
      - The founder's nights are perfect when they leave the tasters, and ruined when they arrive.
    ending: >-
      The console can return everything, which kills the dreamer, or hold some back, which is theft unless the city agrees. $ally
      can put it to a vote in the ten minutes before everyone lies down. $agent wants no new minds in the record.
    thread: A young mind made of the dreams of $timeline has started to appear in the Heroes' own.
  - title: The steward's signature
    place: {name: The Union Hall, about: "A bus depot canteen with a banner, an urn and a very good safe."}
    clue: The company pays a little of every night's takings to an account held at $place.
    read: >-
      The safe is stuffed with money, all of it in envelopes marked STRIKE FUND. Underneath is a contract recommending the Wakewire
      to every union member, for a commission. It is signed in the same hand as the notes on your guide's arm.
    text: >-
      $ally signed it in March, to raise enough for a strike in April, and was first to be fitted. Sleeplessness has wiped out the
      memory, and the steward is reading it as if for the first time. The plan worked: there is enough here to feed the city for a
      month. Clause nine lets the steward cancel, face to face with $villain.
    checks:
      - {name: Get the steward back on their feet, skill: influence, pass: "The steward will come and cancel it in person.", fail: "The steward signs the power over to a Hero, and goes to sit in the bus."}
    secret: $ally sold the Wakewire to the union to fill the strike fund, and has been awake too long to remember.
    hints:
      - The oldest note on the steward's arm has worn away, except for the words STOP IN APRIL.
      - The Wakewire sold badly until, one week, every bus driver in the city had one.
    ending: >-
      The sleep can go home, and the fund will carry the strike. If the members learn where the money came from, they may refuse to
      follow $ally, whom the record needs. The steward wants to confess, and will take the party's advice.
    thread: A copy of the contract that $ally signed has reached the Society, which is saving it for a useful moment.
finales:
  - title: Do not disturb
    place: {name: The Quiet Floor, about: "A penthouse lined with felt, where the lifts arrive without a chime."}
    clue: The air lanes have been moved so that nothing flies within a mile of $place.
    read: >-
      Your feet sink to the ankle in carpet. Cables as thick as your leg run through every room toward one enormous bed. The person
      in it pulls out an earplug and says, with hatred, that they had very nearly dropped off.
    text: >-
      The console is the bedside table. $villain will trade it for a real cure, and has been promised so many that the party gets
      one sentence in which to be convincing. When the founder is beaten the wires tear loose, and sleep comes at last.
    maps: [mansion]
    foes: [{like: Cyber Brawler, name: Night Porter}, {like: Street Medic, name: Night Nurse}]
    tactics: The founder goes for whoever makes most noise. The porters hold the doors, and the nurse keeps them standing.
    goal: defeat-leader
  - title: All of it at once
    place: {name: The Infusion Plant, about: "The company's first workshop, grown into a hall of pumps around one chair."}
    clue: The founder has ordered every stored night sent to $place, for a single dose.
    read: >-
      Pumps thud on every side, and the air is so heavy that your eyelids drag. Someone in slippers is tightening the straps of a
      dentist's chair. A dial over it reads SIX HUNDRED MILLION NIGHTS, and a technician is begging for a smaller number.
    text: >-
      $villain means to take the whole store, which will use it up for good. The pumps are nearly primed. The console is on the arm
      of the chair, and the technicians will work it for whoever wins, since they have sold their sleep too.
    maps: [laboratory]
    foes: [{like: Security Guard, name: Plant Guard}, {like: Alley Netrunner, name: Dream Engineer, abilities: [Falling dream]}]
    tactics: The founder lashes out at anyone near the pumps, while the engineer throws nightmares from behind the guards.
clues:
  - Nine-tenths of the sleep that the company buys is never sold to anyone.
  - $villain was pulled from a crash twenty years ago with one small part of the brain missing.
  - A Wakewire works in both directions, and every stored night is tagged with its owner.
handout:
  title: You weren't using it anyway
  text: >-
    A third of your life, **just lying there**. Wakewire pays forty a night, and fitting is free. *Some users see animals. Do not
    follow the animals. Nights once sold cannot be returned except at the founder's discretion.*
complications:
  - A sleepless crowd decides that one Hero is a dream, and tries to walk through them.
  - A Hero yawns in public, and is at once offered money, followed and reported.
  - The only person who knows the door code has just fallen asleep for the first time in months.
treasure:
  - {name: A bottled Sunday morning, about: "Ten hours of sleep, with rain on the window. It takes one minute to use."}
  - {name: A foil-lined nightcap, about: "No signal reaches the head inside it. It has a bobble."}
  - {name: A pair of founder's slippers, about: "They make no sound on any floor, and are a little too warm."}
