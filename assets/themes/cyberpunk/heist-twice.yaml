titles: [The Jubilee Job, Somebody Has to Rob It, Zero Balance]
timeline:
  names: [Ledger City, Zurich Below, The Credit Mile]
  setting: A banking capital where debts are inherited, and everyone's balance glows on their wrist
  technology: 2
  magic: -2
  security: 3
briefing: >-
  At midnight, five thieves break into the Central Ledger of $timeline and wipe out every debt in the world. It is the greatest
  robbery in any history, and we send apprentices to watch. This time the five have never met. One is in prison, one is dead, and
  the mastermind is nowhere to be found. The Preservation Society has a way to erase the Ledger without any thieves. We would
  prefer the robbery, so I am afraid that you will have to commit it.
change: >-
  $villain was to be the mastermind, but while casing the bank applied for a job there, as cover, and was given a pension. Now head
  of security, the planner has broken up the crew and rebuilt the vault against the plan, step by step.
society: >-
  $agent will set off a pulse bomb at midnight. It will wipe the Ledger, and with it every bought heart, lung and spine within five
  miles. Some ninety thousand debtors are wearing them.
bonus: The debts are wiped by hand, and every artificial heart keeps beating
ally:
  role: Getaway driver with nothing to get away from
  wants: To find out what the feeling of having missed an appointment is about
  faction: The crew that never was
  notes: Drives a taxi far too well. Owes four generations' debt, and has a heart on hire purchase.
  icon: steering-wheel
witness:
  role: Safecracker turned locksmith
  wants: To meet one lock that is worth the trouble
  faction: The crew that never was
  notes: Was frightened into honesty by an unsigned letter that knew everything. Cuts door keys, and dreams in tumblers.
  icon: lockpicks
villain:
  role: Head of security at the Central Ledger
  wants: To keep the first safe, dull life that anyone ever offered
  faction: The Central Ledger
  notes: Has a fallback for every fallback, and cannot help admiring good work. Still sits facing the exit.
  icon: chess-king
boss: {like: Black Hat Hattie, attack: Matched smart pistols, icon: chess-king, abilities: [Saw that coming, Prepared floor]}
openings:
  - title: Follow that ambulance
    place: {name: Compound Interchange, about: "A knot of toll roads, with the bank's tower at the centre."}
    read: >-
      You land in the back of a moving taxi. The driver takes this calmly, and asks you to hold on. An ambulance is gaining on you
      with its lights off and a surgeon leaning out of the window, and the number on the driver's wrist has just turned red.
    text: >-
      $ally is one payment behind on a heart. Give the party a short, loud chase. Afterward, told of a robbery that should happen
      tonight, the driver goes quiet and opens the boot. It holds five sets of overalls, bought last week for no reason.
    checks:
      - {name: Navigate for the driver, skill: vehicle, pass: "The ambulance takes the wrong ramp, and the taxi is still unknown to the bank.", fail: "They get away without a door, and the taxi is on every wanted list."}
      - {name: Fake a payment, skill: technology, pass: "The wrist turns green until midnight.", fail: "It turns amber, and the Hero is named as guarantor."}
  - title: Born owing
    place: {name: The Arrivals Desk, about: "A registry where newborns and newcomers are given their debts."}
    read: >-
      A clerk snaps a band on each of your wrists, and numbers begin to climb on them, for air. Next in line is a baby, who is given
      six figures. Behind you, a taxi driver is being told that a payment is late, and is being shown to a room with a drain in it.
    text: >-
      The driver is $ally, and the room is where hearts are taken back. Any distraction will do. Once outside, the driver admits to
      having parked by the bank at midnight every night this month, with the engine running, without knowing who for.
    checks:
      - {name: Bury the clerk in queries, skill: influence, pass: "The driver slips out, with a pad of visitors' passes to the bank.", fail: "The driver slips out, and the party is charged for the clerk's time."}
meetings:
  - title: Keys cut while you wait
    place: {name: The Heel and Key Bar, about: "A kiosk in a station, with a queue of nobody."}
    clue: The best safecracker who never cracked a safe keeps a kiosk called $place.
    read: >-
      The kiosk sells key rings and shoe polish. On the back shelf, made entirely of offcuts, stands a working model of a bank vault
      door. The keeper throws a cloth over it and says that it is a birdcage.
    text: >-
      $witness is too frightened to come, but cannot resist talking shop. The vault has been changed to stop a plan of genius, and
      so has no defence against a stupid one. The keeper can cut a key for everything but the last lock, which opens to the head of
      security's wristband.
    checks:
      - {name: Find the flaw in the model, skill: technology, complex: true, pass: "One success: the keeper cuts the key. Three: the keeper shuts the kiosk and comes along.", fail: "The model locks itself on the Hero's finger. The key costs money."}
  - title: Four chairs and a wreath
    place: {name: The Back Booth at Marlowe's, about: "The diner table at which the robbery should have been planned."}
    clue: Someone has a standing reservation for five at $place, and always eats alone.
    read: >-
      The booth is laid for five. Its one customer has arranged the salt, the pepper and the sauce bottles into a floor plan, and is
      moving an olive through it, frowning, as though there ought to be someone to say what comes next.
    text: >-
      $witness has the letter that ended a life of crime, and it is on the bank's paper. Whoever wrote it knew the whole crew before
      they had met. Given a plan, any plan, the safecracker supplies a key to the outer doors. The last lock needs the head of
      security's wristband.
    checks:
      - {name: Lay out a plan with the condiments, skill: knowledge, pass: "The key, and a way past the first alarm that the party trips.", fail: "The key, and a frank opinion. The waiter has been listening."}
parleys:
  - title: A van on a meter
    place: {name: Threadneedle Car Park, about: "A multi-storey opposite the bank, where one van sits very low on its springs."}
    clue: People with artificial hearts feel faint when they walk past $place.
    read: >-
      Your hair lifts as you come up the ramp. A plain van is humming to itself, with paper clips stuck all over its sides. The
      driver is feeding the meter, and has paid up to one minute past midnight.
    text: >-
      $agent has no faith in amateurs, but has always loved this robbery and hates to see it done with a bomb. The van goes off if it
      is moved. If the wrists of the city read zero by midnight, the agent will drive it away, and would like an autograph.
    checks:
      - {name: Get the agent reminiscing, skill: influence, pass: "The party hears the original plan, and so knows what the bank expects.", fail: "They hear half, and lose an hour."}
      - {name: Detune the coil, skill: technology, steps: 1, pass: "It will reach only one mile.", fail: "It wipes something of the Hero's."}
  - title: Independent financial advice
    place: {name: The Second Chance Clinic, about: "A pop-up surgery, offering to swap implants for flesh to a chosen few."}
    clue: Eleven people have been given real hearts free of charge at $place, and everyone else is turned away.
    read: >-
      A crowd presses against the glass, holding up wrists and children. Inside are eleven beds. The receptionist checks each face
      against a history book, and says, over and over, that there is nothing under that name.
    text: >-
      $agent is saving the eleven debtors whom the record needs after the pulse at midnight. $ally is not among them, having no
      further part to play. The agent offers a twelfth bed if the party will go home, and accepts that a real robbery would make the
      bomb needless.
    checks:
      - {name: Borrow the history book, skill: sneak, pass: "It has a cutaway drawing of the bank, with the guards' rounds.", fail: "The party gets the dust jacket, which shows the mastermind's face."}
fights:
  - title: Springing the muscle
    place: {name: The Debtors' Treadmill, about: "A prison where inmates work off their interest by generating the bank's power."}
    clue: The crew's strong arm is doing ninety years at $place, on an anonymous tip.
    read: >-
      Rows of prisoners trudge inside great wheels, and the lights of the bank brighten with each step. One wheel has a single
      enormous woman in it. She sees you, stops walking, and half the skyline goes dim.
    text: >-
      Her name is Big Dolores, and she was arrested for a robbery that she had not thought of yet. Freed, she will bring the whole
      treadmill to a halt at any minute that the party names, and the bank's cameras with it.
    maps: [warehouse]
    foes: [{like: Police Officer, name: Debt Warder}, {like: Chrome Hound}]
    tactics: The warders stun from behind cover and leave the chasing to the hounds. They owe money too, and will not die for the job.
  - title: The dead hacker's deck
    place: {name: The Pawned Goods Arcade, about: "A street of shops selling what was taken out of defaulters."}
    clue: The crew's hacker died in debt, and her brain implant is for sale in $place.
    read: >-
      Eyes, hands and knees turn slowly in the shop windows. On one cushion lies a scratched implant, whose light blinks faster as
      you come near. The price tag is wired to an alarm, and the people browsing on either side are all wearing surgical gloves.
    text: >-
      It is bait, set by someone who knew that a crew would want it. It still holds the program that erases the Ledger, and enough
      of its owner to be sarcastic. The ambushers' orders give the party's likely moves, and are right about most.
    maps: [street]
    foes: [{like: Repo Surgeon}, {like: Neon Ganger, name: Parts Scavengers}, {like: Rooftop Ghost, name: Bank Marksman, late: true}]
    tactics: The surgeons go for whoever holds the implant, and the scavengers for whoever is down.
  - title: The obvious way in
    place: {name: The Coolant Tunnel, about: "A drain beneath the bank, which every history names as the thieves' route."}
    clue: According to the history books, the thieves got in through $place.
    read: >-
      The grating is loose, just as the books say. Beyond it the tunnel has been freshly painted, and someone has put up a small
      sign. It reads, "This is where I would have come in too." Red lights wake along the ceiling.
    text: >-
      The trap is thorough, but it guards something real: the valve that cools the Ledger. Shut, it forces the inner doors open for
      air within the hour. The sign is initialled by $villain, who has left a flask of coffee for whoever gets this far.
    maps: [sewer]
    foes: [{like: Sentry Turret, name: Vault Gun}, {like: Chrome Hound, name: Tunnel Hound}]
    tactics: The guns cover the straight runs, and the hounds flush Heroes out of the corners into them.
twists:
  - title: The long game
    place: {name: The Old Hideout, about: "A room over a launderette, on which the rent is still being paid."}
    clue: The head of security still pays the rent on $place, in cash.
    read: >-
      The plan covers three walls, in string and photographs. It is not the one in the history books. It is dated this morning, and
      the photographs are of you. The last card says, "They beat me. It has to look real."
    text: >-
      $villain never changed sides. The first plan wiped the Ledger but left a backup that only the head of security could reach,
      so the planner became that. The bank has put a loyalty chip in its officer's skull, which will fight with all its skill and
      must be honestly beaten. Scattering the crew was the price of the job.
    checks:
      - {name: Read the string, skill: observation, pass: "The party learns where the chip sits, and can take it out afterward without harm.", fail: "They grasp the plan, but removing the chip will cost the planner some memories."}
    secret: $villain is still the mastermind, took the job to destroy the backup, and needs to be defeated to get past a loyalty chip.
    hints:
      - Every trap that the bank has built this year has had one way out.
      - The bank's only backup was moved into the main vault last week, on the advice of its head of security.
    ending: >-
      The Ledger and its backup go together, and every wrist in the city reads zero. The plan cost one of the crew her life and
      another her freedom, and neither was asked. $ally has one seat left in the taxi, and leaves it to the party whether to wait.
    thread: $villain has studied the party closely enough to use them once, and has a plan involving the Guild's own vault.
  - title: The other column
    place: {name: The Small Savers' Hall, about: "The bank's shabby side entrance, where the poor pay in."}
    clue: The head of security spends every lunch hour in $place, watching the queue.
    read: >-
      People are paying in coins, one or two at a time. A cleaner shows you her book: thirty years, and nearly enough to buy her
      son's lungs outright. On a bench lies a well-thumbed history of next year, open at a photograph of a bread queue.
    text: >-
      The famous robbery wipes the savings along with the debts, and the record passes quickly over the famine that follows. That is
      what $villain found out, and why the job was called off. The two columns could be separated at the Ledger's own keyboard, by
      someone with time to be careful. The planner does not believe that anyone would.
    checks:
      - {name: Rewrite the erasure, skill: technology, pass: "It spares every account below the price of a house.", fail: "It will spare them, but takes until the very stroke of midnight to run."}
    secret: The robbery on record also wiped out the savings of the poor and caused a famine. $villain stopped it for that reason.
    hints:
      - The histories of the great robbery all skip from that night to three years later.
      - The head of security has never spent a bonus, and has filled a warehouse with tinned food.
    ending: >-
      The party has the keyboard, and can erase everything, as recorded, or the debts alone. $agent will see the wrists go to zero
      and drive off satisfied, but somebody at the Society will notice when the famine is late.
    thread: A famine is missing from the history of $timeline, and the Society has opened an inquiry.
finales:
  - title: The last lock
    place: {name: The Ledger Vault, about: "A cold white maze around one keyboard."}
    clue: The Ledger can be erased only from inside $place, where the head of security is spending the night.
    read: >-
      The last door swings open on a room full of quiet machines. Somebody is sitting on the desk with a stopwatch, and clicks it.
      You are told that you are four minutes slower than the best possible, which is really not bad. Two pistols come out.
    text: >-
      Ask the players how they got in, and let each favour or tool that they have gathered remove one obstacle in the telling.
      $villain wears the wristband that wakes the keyboard. It is ten to midnight.
    maps: [laboratory, dungeon]
    foes: [{like: Security Guard, name: Vault Guard}, {like: Black ICE, name: Ledger Daemon}]
    tactics: The planner has paced out every line of fire, and moves from cover to cover while the daemon pins the strongest Hero.
    goal: defeat-leader
  - title: The bankers' ball
    place: {name: The Chairman's Floor, about: "The top of the tower, where the year's interest is toasted at midnight."}
    clue: The head of security, wristband and all, must attend the midnight reception on $place.
    read: >-
      A string quartet is playing under a number forty feet long, which is what everybody owes. Waiters go by with real fruit. Across
      the room, someone in a plain suit counts your party, counts the exits, and puts down a glass.
    text: >-
      $villain has the guests moved out first, without fuss. The great number is a live terminal, put here so that the chairman can
      add the year's interest in person. With the wristband, it will subtract just as well.
    maps: [mansion]
    foes: [{like: Monowire Dancer, name: Armed Waiter, attack: Cheese wire}, {like: Security Guard, name: Cloakroom Guard}]
    tactics: The waiters strike from side doors and withdraw. The planner shoots whoever the party can least spare.
clues:
  - Each of the five thieves was ruined in the same week, by somebody who knew just where to push.
  - $villain has no past before joining the bank, and is the right age and height for the missing mastermind.
  - The Ledger is a single machine. Whatever it says at midnight is the law for the coming year.
handout:
  title: A note on a napkin
  text: >-
    *From the Guild's museum.* Need: **a driver, a key, a strong arm, a hacker, and me.** In by the drain, out by the front door.
    Midnight. Nobody gets hurt, nobody gets paid, nobody owes anybody anything ever again.
complications:
  - A Hero inherits the debts of a stranger who has just died nearby, and the collectors are prompt.
  - A second, much worse gang is robbing the same place tonight, and wants to share a ladder.
  - The party's credit falls so low that automatic doors no longer open for them.
treasure:
  - {name: A wristband in credit, about: "Any machine that takes money treats its wearer as a valued customer, until it checks."}
  - {name: A mastermind's stopwatch, about: "Started at the beginning of a plan, it stops by itself at the moment when the plan goes wrong."}
  - {name: Five sets of overalls, about: "Whoever wears them and carries a ladder is assumed to have been sent for."}
