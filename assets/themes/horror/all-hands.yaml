titles: [All Hands, The Boat That Came Home, What the Tide Lent]
timeline:
  names: [Skerrow, Saint Brannock's Haven, The Outer Sounds]
  setting: A herring island of wet slate and chapel hymns, at the end of the age of sail
  technology: -1
  magic: 1
  security: -1
briefing: >-
  The steam drifter Patience was lost off $timeline with nineteen hands. Her widows went to the capital and won the lifeboat law,
  which saves thirty thousand lives. But nine days after she sank, the Patience came in on the morning tide with every man aboard,
  and the island is very happy. Since then the tide has not gone out. The Preservation Society is on its way to close the account.
  Find out what came home, before the spring tide tomorrow night.
change: >-
  $villain, the owner, sent the boat out rotten and over-insured, and then could not face the widows. The owner rowed to the place
  and begged for the men back, on any terms. The sea lent them for a month. The interest is everyone who has taken one of them in.
society: >-
  The record needs nineteen dead and their widows angry. $agent will lock the crew in the net store and burn it, in front of their
  families, with the owner's name on the paraffin. The men can still feel pain.
bonus: No living islander goes into the sea
ally:
  role: Harbour pilot, and twin to the mate
  wants: To be wrong about a brother
  faction: The widows of the Patience
  notes: Felt him drown, at ten past three, and has not let him over the doorstep. The island calls it unnatural.
  icon: ship-wheel
witness:
  role: District nurse
  wants: To write down the truth about nineteen patients and not be put away for it
  faction: The mainland Board of Health
  notes: Has listened to all their chests. It was like holding a shell to the ear.
  icon: stethoscope
villain:
  role: Owner of the herring fleet
  wants: Never to have to knock on nineteen doors
  faction: The fishing company
  notes: Generous lately, and sleepless. One hand has been wet since the night of the bargain, and will not dry.
  icon: anchor
boss: {like: Captain Redshift, attack: Boat hook, icon: anchor, abilities: [Hauled in, Undertow]}
openings:
  - title: The thanksgiving
    place: {name: Bethel Chapel, about: "A plain chapel above the harbour, with a line of damp creeping up the whitewash."}
    read: >-
      The whole island is singing. In the front pews nineteen men in blue jerseys stand with their arms round their families, and
      their mouths move with the hymn. It is a cold morning, and you can see everybody's breath but theirs. One of them lifts his
      baby, walks to the font, and lowers it in. He does not lift it out.
    text: >-
      Nobody else moves, for nobody dares to notice. The father lets go at a touch, and says that he only wanted her to be
      comfortable. The congregation takes up the next verse. Outside, $ally catches the party's sleeve, and says that they are the
      first people in three weeks to have seen anything. The font has turned salt.
    checks:
      - {name: Get to the font, skill: athletics, pass: "The baby coughs and screams, and her mother will help the party in secret.", fail: "The baby lives, but the Hero has knocked down an elder, and doors close all over the island."}
      - {name: Watch the nineteen, skill: observation, complex: true, pass: "One success: they blink in turn, along the row. Three: all of them sway together, in time with the swell outside.", fail: "One of them watches the Hero back, and follows at a distance for the rest of the day."}
  - title: High water
    place: {name: Fore Street, about: "The lowest street of the town, where the sea has come in at the doors and nobody has moved out."}
    read: >-
      The sea is standing in the street, knee deep and perfectly still. People wade to the shop and wish each other good morning.
      Through a window you see a family at dinner with the water round their chair legs. A small boy in a nightshirt walks past
      you, down the slip, holding a big man's hand. The water reaches his chin.
    text: >-
      The boy is asleep. His father is taking him to see where he works. The man does not resist, and stands there with the sea
      over his head, waiting to be given the child back. $ally comes sculling round the corner, having pulled out three others
      this week. The water rises a hand's breadth each night, and only toward houses where one of the crew is living.
    checks:
      - {name: Wake the boy gently, skill: influence, pass: "He says that there are nineteen houses down there, just like ours, with the tables laid.", fail: "He wakes screaming for his father, and the street turns out against the party."}
      - {name: Read the water, skill: outdoors, pass: "It is deep-sea water, and it is lying uphill. It will cover the town by tomorrow night.", fail: "Something closes softly round the Hero's ankle, and takes the boot."}
meetings:
  - title: Nineteen charts
    place: {name: The Nurse's House, about: "A tin bungalow on the highest ground, with towels laid along the foot of every door."}
    clue: The nurse has stopped making calls, and has been carrying salt and lamp oil up to $place.
    read: >-
      You are asked to breathe on a mirror before the chain comes off. Inside, nineteen temperature charts are pinned in a row,
      each with the same flat line. On the table is a jar with something in it that came out of a man's ear. It turns to face the
      harbour.
    text: >-
      $witness has examined them all. They are drowned, they remember everything up to the wreck, and they love their families.
      Each has a cord at the small of the back, fine as gut, which runs out under the door and down to the sea. One who is told by
      his own kin that he is dead can let go and lie down. No one has been willing to say it.
    checks:
      - {name: Study the charts, skill: knowledge, pass: "The wives' temperatures are falling too. They have until the spring tide.", fail: "The Hero takes their own pulse, and for a long moment cannot find it."}
      - {name: Persuade the nurse to come down, skill: influence, pass: "The nurse will go door to door with the party, and is believed in most.", fail: "The nurse lends the notes and a pair of surgical shears, and bolts the door."}
  - title: A lying-in
    place: {name: Gannet Cottage, about: "The cook's house, where the bedroom ceiling drips."}
    clue: The nurse was called to $place two days ago, and has not been allowed to leave.
    read: >-
      A man in a blue jersey sits on the stairs, and water runs steadily from his cuffs. He says that his wife is poorly and he
      cannot think why, when he has held her all night, every night. Above him a door opens an inch, and someone mouths the word
      help.
    text: >-
      $witness is keeping the wife alive with hot bricks. Her lungs are filling. The nurse has seen the cord that runs from the
      husband's back to the sea, and believes that he would go if she told him that he was dead. She knows, and will not. If the
      party brings her to it, he thanks her, and there is only a wet jersey on the stairs.
    checks:
      - {name: Help her to say it, skill: influence, steps: 1, pass: "She does, and breathes. She will tell the other wives how it was.", fail: "She cannot, but lets herself be carried uphill. He follows as far as the cord allows."}
      - {name: Trace the cord, skill: observation, pass: "It joins eighteen others in the street, and a twentieth, from the owner's house.", fail: "It twitches, and all over town the crew turn their heads."}
parleys:
  - title: Paraffin
    place: {name: The Net Store, about: "A tarred shed on the quay, with nineteen chairs set out in it."}
    clue: The crew have been asked to sit for a newspaper photograph at $place, and there is no newspaper.
    read: >-
      The nets have been soaked in something that makes your eyes sting. A camera stands on its legs facing the chairs, and there
      is no lens in it. The photographer is stencilling a name on a row of empty cans.
    text: >-
      $agent has seen a loan of this kind fall due before, and that island is now a sandbank. Fire is the one way that the Society
      knows to part them from the sea. It takes about twenty minutes. The agent would accept nineteen quiet graves instead,
      provided that the widows learn who sent the boat out and are angry enough to travel.
    checks:
      - {name: Promise the widows' anger, skill: influence, pass: "The agent will wait until the water reaches the chapel step.", fail: "The agent will wait if the party brings one man to be tested."}
      - {name: Read the agent's file, skill: sneak, pass: "It holds the surveyor's report on the Patience, condemning her, with the owner's initials.", fail: "It holds photographs of the other island. The Hero will not sleep tonight."}
  - title: The trial piece
    place: {name: Kelp Kiln Point, about: "A headland with a stone pit, where weed is burned for ash."}
    clue: The ship's boy has not been home since yesterday, and there is smoke at $place.
    read: >-
      A lad of fourteen is sitting in the kiln with his wrists tied, steaming gently. One of his feet is gone. He is not crying,
      but he asks you politely whether it has to be again. Someone with a notebook has walked off a little way to be sick.
    text: >-
      $agent needed to know that fire would work, and now knows. The agent is badly shaken and therefore stubborn. The boy
      remembers the planks opening like a book, and the pump that had been sold. He has guessed what he is, and would like his
      mother to be the one to tell him. If she does he goes gently, and the agent sees another way.
    checks:
      - {name: Get the boy released, skill: influence, steps: -1, pass: "The agent cuts the rope, and grants the party until tomorrow dusk.", fail: "The agent cuts the rope, and goes to buy more paraffin."}
      - {name: Ask what he saw below, skill: knowledge, pass: "The sea keeps bargains to the letter, and will take back the loan without interest if it is returned early.", fail: "He tries to describe it, and the Hero's mouth fills with salt water."}
fights:
  - title: Aboard the Patience
    place: {name: The Coal Quay, about: "The berth where the drifter lies, with weed on her masthead."}
    clue: Nobody has been aboard the boat since she tied up at $place, but her hold is heard being worked at night.
    read: >-
      There is a hole in her side that you could drive a cart through, and she floats. Barnacles are growing on the compass glass.
      The hatch slides back from below, and a long grey arm sets a basket on the deck, and then another. They are child-sized.
    text: >-
      The sea's own people have come to get ready for the collection. There are sixty-three baskets, each with a tag of shell,
      scratched with a name. The broken planks can be crumbled in the fingers, and had been painted over to look sound.
    maps: [docks]
    foes:
      - {like: Drowned Bride, name: Tallywoman}
      - {like: Deep Ones, name: Basket Carriers}
    tactics: The carriers net whoever is nearest the edge, and the tallywoman drags them toward it. They slip under when she is beaten.
  - title: Neighbours
    place: {name: The Mermaid's Arms, about: "The island's one public house, with the curtains drawn at noon."}
    clue: The fathers of the crew are meeting at $place, to decide what to do about people who ask questions.
    read: >-
      The talk stops. An old man gets up, and says that he has had his son back for twenty-one days, and that he is not a fool,
      and knows what he has got. He says that he will have twenty-two. Gaffs are being taken down from the wall.
    text: >-
      These are living people, and should be left so. Their lips are blue and they cough water. Beaten, they sit on the floor and
      tell what they saw, which is the owner rowing out alone on the eighth night and coming back with one sleeve soaked.
    maps: [tavern]
    foes:
      - {like: Saloon Bruiser, name: Grieving Father, attack: Gaff, icon: fishing-hook}
      - {like: Angry Mob, name: Kinfolk, attack: Boat hooks, abilities: [Thrown lamps]}
    tactics: They rush together and try to drive the party out of the door. None will finish off a fallen Hero.
  - title: The older losses
    place: {name: The Seamen's Acre, about: "A graveyard of headstones with nobody under them, now awash."}
    clue: The water has reached $place, and other widows have begun to wait there too.
    read: >-
      Every stone here says LOST AT SEA. An old woman in her wedding hat stands by one of them, looking out. Something is wading
      in toward her that has been sixty years on the way, and there is very little of it left. She holds out her arms.
    text: >-
      The sea has found that this bait works, and is trying its older stock. These have no minds. Each trails a cord, and drops
      when it is beaten. The old woman, saved, is bitter about it, and says that anybody can make the bargain who puts a hand in
      the water at the Calf rock. It can be unmade the same way.
    maps: [graveyard]
    foes:
      - {like: Zombie, name: Long Drowned}
      - {like: Rat Swarm, name: Shore Crabs, attack: Claws, icon: crab, abilities: [Out of the ribs]}
    tactics: The drowned make for the nearest living thing and hold on. The crabs pour out of them when they are struck.
twists:
  - title: The twentieth
    place: {name: The Calf, about: "A bare rock a mile out, over the place where the boat went down."}
    clue: The owner's dinghy has been found at $place, still tied up, though the owner came home in it.
    read: >-
      The water here is as clear as gin. You can see the bottom, and a long dent in the sand where a boat once lay. Just under the
      rock, caught by one wrist, somebody in a good overcoat is standing upright in the current. The face has been there for three
      weeks.
    text: >-
      $villain never came back from the bargain. The owner offered one life for nineteen, and the sea took it, and then sent home
      a twentieth puppet to agree to better terms. The thing in the big house does not know. The true bargain was paid in full,
      and bought the men one month with no interest. The sea is cheating, and is bound by proof.
    checks:
      - {name: Raise the body, skill: athletics, pass: "In its fist is a shell scored with the true terms, which the sea cannot deny.", fail: "The shell comes up, and so does the diver, after four minutes and with no memory of them."}
    secret: The owner drowned in making the bargain, and paid for it in full. What walks about in that coat is the sea's own forgery.
    hints:
      - The owner has not been seen to eat, and has had the mirrors taken down for cleaning.
      - There are nineteen men in the crew, and twenty wet tracks lead up from the harbour.
    ending: >-
      Shown the shell, the tide goes out, and the men have until dawn to say goodbye. The widows will march only if they hate the
      owner, who died for their husbands. $agent asks the party to leave that part out.
    thread: The sea of $timeline has been caught cheating, and knows the Heroes now in every world that has a shore.
  - title: The sewing circle
    place: {name: The Gutting Shed, about: "A long shed where the women work, with nineteen bundles on the shelf."}
    clue: The crew's wives meet every night at $place, and have been buying lead.
    read: >-
      They are sewing by one lamp, and do not hide the work. They are putting fishing weights into the hems of their Sunday
      dresses, and into some very much smaller clothes. The skipper's wife bites off a thread, and asks what you would do.
    text: >-
      The wives have known the terms from the first, for $villain told them, weeping. They mean to go. There is no pension and no
      boat, and the workhouse would part them from their children. The men have been trying to refuse, but can only say what the
      cord allows. Nobody has told these women that they are meant to win.
    checks:
      - {name: Tell them what they do in the record, skill: influence, pass: "Thirty thousand lives. One by one they begin to unpick the hems.", fail: "Half are moved. The rest agree at least to leave the children."}
    secret: The wives know the price and have chosen to pay it. It is their drowned husbands who are trying to stop them.
    hints:
      - The island's women have been settling small debts and giving away their hens.
      - One of the crew has been found nailing his own front door shut from the outside.
    ending: >-
      The loan is returned only when each wife says aloud that her man is dead. The party can stand with them while they do it, or
      let $agent make it needless. Those who say it themselves go to the capital, and cannot be stopped.
    thread: One wife of $timeline went into the water after all, and has been seen since, on other coasts, recruiting.
finales:
  - title: Spring tide
    place: {name: The Long Pier, about: "A stone pier, with steps at the end that go down much farther than they used to."}
    clue: The owner has announced an outing for the crew's families, to leave from $place at midnight.
    read: >-
      Lanterns are strung along the pier, and a table is laid with buns. Beyond the end the sea has drawn itself up into a slope,
      smooth and black and higher than the chapel. At the top of the steps, someone in a good overcoat is holding a passenger list
      in a dripping hand.
    text: >-
      $villain keeps saying that this way nobody is left behind to grieve. The crew stand aside, straining against their cords.
      The families are on their way down through the town, and arrive as the fight ends. With the owner down, the cords go slack
      and the men can speak for themselves.
    maps: [docks]
    foes:
      - {like: Drowned Bride, name: Tallywoman}
      - {like: Deep Ones, name: Basket Carriers}
    tactics: The owner hooks a Hero toward the water, where the others are waiting. Everything stops when the owner falls.
    goal: defeat-leader
  - title: The house on the hill
    place: {name: Fleet House, about: "The owner's mansion, two hundred feet above the sea, and full of it."}
    clue: Water is running out under the front door of $place, and down the hill to meet the tide.
    read: >-
      Fish are turning in the glass of the hall clock. The wallpaper lifts and sways, though you can breathe. In the study
      somebody sits with one arm sunk to the shoulder in the top of the desk, as if in a pond, and says that it will not let go.
    text: >-
      The sea holds the bargain by that hand, and works $villain like a glove. It comes up out of the desk with the owner on the
      end of it. Once the grip is broken, the water stops rising and the crew are their own men until dawn. The insurance policy
      is in the top drawer, perfectly dry.
    maps: [mansion]
    foes:
      - {like: Zombie, name: Drowned Servant}
      - {like: Poltergeist, name: Current, attack: Floating furniture, icon: big-wave, abilities: [Surge]}
    tactics: The servants block the doors and the current hurls the furniture. The owner apologises with every blow.
clues:
  - The Patience was insured for three times her worth, and $villain has not claimed a penny.
  - The crew will not step anywhere that a line could not be run to from the sea.
  - No one on the island has said the word drowned since the boat came in. The crew flinch toward it, hopefully.
handout:
  title: The last page of a log
  text: >-
    2.40. Making water forward. 3.00. Pump not aboard. 3.10. God keep our wives. **3.10. 3.10. 3.10.** Wind none. Depth all. It is
    not so bad. *We are told we may go home and fetch them.*
complications:
  - Every well and kettle on the island turns salt at the same moment.
  - A sea fog comes in, and the voice of someone whom a Hero has lost is calling from the harbour side of it.
  - A child asks a Hero to mind her doll, as it cannot swim.
treasure:
  - {name: A blue jersey, about: "It is always slightly damp. Its wearer cannot drown, but dreams every night of doing so."}
  - {name: A compass full of barnacles, about: "It points to the nearest place where someone is being waited for."}
  - {name: A length of grey cord, about: "Tied between two people, it lets each feel the other's pulse at any distance."}
