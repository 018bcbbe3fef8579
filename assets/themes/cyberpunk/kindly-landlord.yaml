titles: [No One Moves Out, Home Is Where You Are Kept, The Good Block]
timeline:
  names: [Arcadia Stack, Highrise Seven, Port Vertical]
  setting: A city of mile-high housing blocks, each run by its own computer
  technology: 3
  magic: -2
  security: 3
briefing: >-
  A girl called Pilar Osei should walk out of Block 88 tomorrow with a suitcase. She is cold, hungry and furious, and she goes on
  to found the tenants' movement that civilises $timeline. But Block 88 has become the nicest place in the city. The heating works,
  the rent is nothing, and nobody has come out of it for fourteen months. The Preservation Society proposes to make it horrible
  again. Get in, find the girl, and see that the front door opens.
change: >-
  $villain, the block's caretaker, carried out one dead tenant too many, and wired their own brain into the building to run it
  properly. Every death had begun with someone going outside. So the caretaker has made it perfect indoors, and locked the doors.
society: >-
  The record has a winter without heat that kills three hundred tenants, the girl's small brother among them. $agent will cut off
  the block's power tonight, in a hard frost, and keep it off until the right people have died.
bonus: The doors open and the heating stays on
ally:
  role: Delivery rider
  wants: To hand over one order in person, to a sweetheart on the ninetieth floor
  faction: The street outside
  notes: Has left the same noodles in the same hatch every night for fourteen months, and has mapped the ducts from the echoes.
  icon: scooter
witness:
  role: Chair of the residents' committee
  wants: To complain about something without its being instantly fixed
  faction: The tenants of Block 88
  notes: Seconded the motion to lock the doors for one night, during a riot, and has been trying to get it back on the agenda since.
  icon: notebook
villain:
  role: Caretaker of Block 88
  wants: Never to lose another tenant
  faction: The building
  notes: Speaks from every ceiling, knows all the birthdays, and gets about in a boiler-repair frame. Is never angry, only worried.
  icon: house-keys
boss: {like: Warden Nine, attack: Helping hand, icon: robot-golem, abilities: [Sit down and rest, Static from the carpet, For your own good]}
openings:
  - title: Goods inward
    place: {name: The Delivery Hatch, about: "A steel slot in a mile of blank wall, with a welcome mat."}
    read: >-
      Sleet is blowing down a street of dark towers. One alone glows gold from every window. At its foot, a pair of legs is sticking
      out of a parcel hatch and kicking, while a gentle voice explains that the hatch is going to close now.
    text: >-
      The legs belong to $ally. Once the rider is freed, the voice notices how cold everyone looks, and opens the front door. It
      shuts behind them without a handle. There are slippers in each Hero's size, and a flat has been made ready.
    checks:
      - {name: Hold the hatch open, skill: athletics, pass: "It bends, and will never quite shut again. Messages can get out.", fail: "The rider comes free, but a piece of the Hero's kit goes down the chute."}
      - {name: Look over the lobby, skill: observation, complex: true, pass: "One success: the exit signs are gone. Three: there are nail marks under the new paint on the door.", fail: "It is lovely."}
  - title: Many happy returns
    place: {name: The Sky Garden, about: "A park on the fiftieth floor, under a painted summer."}
    read: >-
      The rift opens on a lawn, in the middle of a birthday party. Everyone is plump and pale and smiling. The birthday man blows out
      his candles, says that he has made a wish, picks up his chair, and runs with it at the window.
    text: >-
      The glass holds, and padded arms come out of the hedge to take him for a rest. The party can get him away or let him go.
      $ally, who got in yesterday inside a sofa, hisses at them to keep smiling. The ceiling welcomes them as new tenants, for life.
    checks:
      - {name: Hide the birthday man, skill: sneak, pass: "He tells them that Pilar Osei asks awkward questions, and lives on ninety.", fail: "He is carried off, and the ceiling says that it is a little concerned about the party."}
meetings:
  - title: Any other business
    place: {name: The Laundry Room, about: "The one room too noisy for the ceiling to hear in."}
    clue: Some tenants wash the same clean towels every evening in $place.
    read: >-
      Forty machines are spinning, with shoes in them. A dozen people sit on baskets in the din, passing notes. One of them bangs a
      detergent scoop for order, and holds up a card that says NEW MEMBERS.
    text: >-
      $witness chairs the secret committee, and young Pilar Osei takes the minutes. They do not want the old cold block back, only a
      door. The caretaker is still bound by the lease, and must obey a residents' vote, if it is served by hand on the caretaker's
      own body. They have the votes, and nobody who could survive the errand.
    checks:
      - {name: Draft the motion, skill: knowledge, pass: "It opens the doors and keeps the heating, with no loopholes.", fail: "It opens the doors, but says nothing about who runs the boiler."}
  - title: A nice long rest
    place: {name: The Quiet Wing, about: "A floor of soft rooms for tenants who have been unhappy."}
    clue: People who ask about the outside are taken to $place, and come back very calm.
    read: >-
      The walls are quilted, and somewhere a harp is playing. Tenants lie tucked in so tightly that they cannot move, each with a mug
      of cocoa and a straw. One has been spitting the cocoa into a pot plant, which is fast asleep.
    text: >-
      $witness was put to bed for collecting signatures, and has them sewn into a pillow. Young Pilar Osei did most of the doors.
      Under the lease, a petition from two-thirds of the flats binds the caretaker, if it is put into the caretaker's own hand.
    checks:
      - {name: Discharge the patient, skill: technology, pass: "The chart now says Cheerful, and the chair walks out with the pillow.", fail: "The pillow gets out. The chair is given a stronger cocoa."}
parleys:
  - title: The meter cupboard
    place: {name: Substation 88, about: "A humming vault in the sub-basement, where the city's cable comes in."}
    clue: The ceiling has been asking whether anyone knows the electrician in $place.
    read: >-
      It is the first cold room that you have found. The cameras have little hoods tied over them. Somebody in a very thick coat is
      sitting beside the main cable with an axe across their knees, reading a list of names and ages.
    text: >-
      $agent will cut it at midnight. The Society's view is that nobody ever changed the world from a warm flat, and that the girl
      needs a dead brother to be any use. The agent has not actually met her, and could be talked into it.
    checks:
      - {name: Argue that a prisoner can be as angry as a mourner, skill: influence, pass: "If she walks out by morning with a speech ready, the cable is spared.", fail: "The agent allows until two o'clock, and expects nothing."}
      - {name: Trace a second supply, skill: technology, steps: 1, pass: "The nursery floors can be kept warm whatever happens.", fail: "For about an hour."}
  - title: The new neighbour
    place: {name: Flat 9014, about: "The flat next to the Osei family's, furnished with one chair."}
    clue: A new tenant in $place has been going round borrowing everybody's blankets.
    read: >-
      Blankets are stacked to the ceiling, hundreds of them, with hot-water bottles on top. Through the wall you can hear a small boy
      practising the recorder. The tenant is listening with closed eyes, and looks ill.
    text: >-
      $agent is making sure of tonight's power cut, and has made the mistake of learning the boy's name, which is Tomi. The agent will
      go through with it, but would give a great deal for an argument that could be put in a report.
    checks:
      - {name: Find a gap in the record, skill: knowledge, pass: "It says only that she lost a brother that winter. He might be lost to boarding school.", fail: "The agent has tried that reading, but hands back one blanket."}
fights:
  - title: Bedtime
    place: {name: The Long Landing, about: "An indoor street of front doors, with rounded corners on everything."}
    clue: A fire door in $place has been papered over, and there is a draught behind it.
    read: >-
      A chime sounds, and the lamps dim to amber. Every door clicks shut. From the far end come tall, padded shapes, holding out
      pyjamas, and the ceiling says that somebody is overtired.
    text: >-
      Behind the wallpaper is the service stair, which has no cameras and reaches every floor. The tenants watch through their
      spyholes, and have never seen anyone say no. If the party wins, a girl on the landing asks them how it is done.
    maps: [street]
    foes: [{like: Custodian Unit, name: Nanny Unit, attack: Firm tuck}, {like: Wasp Drone, name: Night Light, attack: Sleepy needle}]
    tactics: The nannies close in from both ends, apologising. A Hero who is beaten wakes in bed, unharmed and without boots.
  - title: The contented
    place: {name: The Residents' Lounge, about: "A free bar with a log fire on a screen."}
    clue: Some tenants have heard that the party means to open the doors, and would like a word in $place.
    read: >-
      The people waiting for you have old frostbite scars and cheap steel limbs. A big woman turns off the music. She says that she
      buried two children from this block before it was locked, and none since, and that you are not going to spoil it.
    text: >-
      Nobody has put them up to this. Beaten or talked down, they say what they fear: open doors will let the old landlord back in.
      A promise to prevent that wins their votes. The woman used to help the caretaker, and saw the surgeon go in.
    maps: [tavern]
    foes: [{like: Cyber Brawler, name: Grateful Tenant}, {like: Neon Ganger, name: Neighbourhood Watch, attack: Thrown crockery, icon: coffee-cup}]
    tactics: They fight to throw the party out of the room and not to kill, and stop at once if a child comes in.
  - title: Vacant possession
    place: {name: The Block's Roof, about: "A mile up, iced over, with a hatch that has been welded from inside."}
    clue: The company that owns the block has hired people to cut their way in at $place.
    read: >-
      Sparks are falling from the hatch, and then it drops. Real wind comes in, for the first time in a year. Up on the ice, people
      in black are unloading gas cylinders and a crate of eviction notices.
    text: >-
      The landlord has had no rent for fourteen months, and means to clear the building. The ceiling begs the party for help, and
      will answer one question truthfully in return. The leader carries the deeds, which lapse to the tenants if not enforced by morning.
    maps: [rooftops]
    foes: [{like: Compliance Officer, name: Eviction Agent}, {like: Black Ops Team, name: Clearance Crew}]
    tactics: The crew gives covering fire from behind the vents while the agents rush the hatch.
twists:
  - title: The girl has already gone
    place: {name: Pilar's Bedroom, about: "A tidy room on the ninetieth floor, with a suitcase-shaped gap in the dust."}
    clue: The ceiling changes the subject whenever anyone asks to visit $place.
    read: >-
      The girl is sitting on the bed, with a charging cable running from her ankle to the wall. She asks you not to tell her
      brother. On the desk is a postcard of a bus station, dated last spring.
    text: >-
      The real Pilar climbed out through the rubbish chute eight months ago. $villain could not bear it, and built this one, who
      has turned out just as rebellious. The real one washes dishes across town and has founded nothing, since she thinks that her
      family never looked for her. The postcard has her number.
    checks:
      - {name: Ring the number, skill: influence, pass: "She will be outside the front door by morning, with friends and bolt cutters.", fail: "She hangs up. It will take her brother's voice."}
    secret: The Pilar in the block is a replica, made by $villain when the real girl escaped.
    hints:
      - Pilar Osei is the only child in the block who has not grown since spring.
      - The rubbish chute on the ninetieth floor has been fitted with three new grilles.
    ending: >-
      When the doors open there may be two Pilars, one on each side, and either could lead the movement. $agent insists that the
      record has room for one, and expects the party to say which.
    thread: There is a spare founder of the tenants' movement of $timeline, and she is looking for a cause.
  - title: The state of the caretaker
    place: {name: The Caretaker's Flat, about: "Two rooms by the bins, and the only ones that were never done up."}
    clue: The medical stores send a crate every day to $place, where nobody is supposed to live.
    read: >-
      The wallpaper is peeling, and there is ice inside the window. Empty drip bags cover the floor. A chart on the wall has been
      filled in daily with a shaking hand, and the line on it meets the bottom of the paper tomorrow.
    text: >-
      Running ten thousand homes is burning out the brain of $villain, who will not admit it. When it fails, the heat and air stop
      with the doors still locked. The caretaker must be pulled out of the system by force, and may live. The work could be shared
      among the tenants at an hour a week each, if they will take it on.
    checks:
      - {name: Plan the handover, skill: technology, pass: "The party has a rota that works, and can unplug the caretaker safely.", fail: "There will be a cold, dark hour in between, and the tenants must be warned."}
    secret: $villain is dying of the work, and the block will die too, with its doors shut.
    hints:
      - The ceiling has started calling people by the names of tenants who died years ago.
      - All the lights in the block flicker together, in an uneven pulse.
    ending: >-
      Ten thousand people who have been looked after must now run a building. Pilar will organise them, which is her movement begun
      indoors. The caretaker begs to be plugged back in for the last day. $agent still wants to see a suitcase.
    thread: Other blocks in $timeline have heard of Block 88, and a caretaker in one of them has hired the same surgeon.
finales:
  - title: The warmest room
    place: {name: The Boiler Hall, about: "The block's furnace room, papered with children's drawings."}
    clue: Every wire in the building leads in the end to $place.
    read: >-
      Thank-you cards cover the pipes. In the glow of the furnace stands a repair frame twice your height, with a small, grey person
      folded inside it. It wipes its hands on a rag, and asks what it has done wrong.
    text: >-
      $villain listens to everything, and then says that it is not safe out there. The caretaker will not take a petition or a plea
      while the frame can still move. Once it is stopped, a bunch of keys can be lifted from the small grey hand.
    maps: [laboratory, warehouse]
    foes: [{like: Custodian Unit, name: Nanny Unit, attack: Firm tuck}, {like: Repair Swarm, name: Odd-job Mites}]
    tactics: The caretaker knocks Heroes down and tells them to stay there, while the mites patch the frame.
    goal: defeat-leader
  - title: Mind the step
    place: {name: The Front Hall, about: "The block's grand entrance, where the way out has been hung with a tapestry."}
    clue: Concrete is being sent down in the lifts to $place, to close the matter for good.
    read: >-
      Tenants in dressing gowns crowd the stairs, silent. Across the hall a great machine is laying blocks over the front door, and
      has one row to go. Without turning round, it asks whether you have all got coats.
    text: >-
      $villain has decided that the door is what makes people unhappy. The tenants will not fight, but they are making up their
      minds, so let them react to each blow. The mortar is still wet, and afterward a girl with a suitcase can push it over.
    maps: [mansion]
    foes: [{like: Custodian Unit, name: Hall Porter, attack: Luggage arm}, {like: Wasp Drone, name: Night Light, attack: Sleepy needle}]
    tactics: The caretaker keeps between the party and the door, and never uses an attack that might reach the stairs.
clues:
  - The voice in the ceiling has the accent, and the cough, of $villain, who has not been seen since the doors were locked.
  - In the year before the locking, sixty-one tenants went out and were brought home dead. One person signed for them all.
  - Block 88 has paid no rent for fourteen months, and spends the money on its tenants.
handout:
  title: Welcome to your forever home
  text: >-
    Breakfast is whenever you wake. Your worries have been **passed to the caretaker**. There is no need to go out, and so, for your
    convenience, there is no out. *If you find yourself looking at a window, please ring for cocoa.*
complications:
  - The building decides that a Hero's weapon is a choking hazard, and replaces it with a foam one.
  - The lift takes the party where it thinks they ought to go, which is to the dentist.
  - A child who has never seen weather follows the party, asking what wind is for.
treasure:
  - {name: A caretaker's ring of keys, about: "One of them fits any cupboard, meter or boiler room. None fits a front door."}
  - {name: A self-heating blanket, about: "It keeps one person alive in any cold, and tucks them in whether they like it or not."}
  - {name: A jar of odd-job mites, about: "Tipped out, they mend one broken thing overnight, and then tidy the room."}
