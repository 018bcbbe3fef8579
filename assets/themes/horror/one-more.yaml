titles: [Two Hundred and Thirteen, You Remember Robin, One More at Table]
timeline:
  names: [Little Sallow, Marrow End, The Parish of Ashby Null]
  setting: A tidy village between the wars, where everybody has always known everybody
  technology: 0
  magic: 1
  security: 0
briefing: >-
  There are two hundred and twelve people in $timeline. We have their names. Our surveyor counted two hundred and thirteen, went
  through the list, found nobody who should not be there, and counted two hundred and thirteen again. In the record the village is
  of no importance. On our newest maps it is the only place left in that world. The Preservation Society has put a ring round it,
  and will act at dawn. Find the extra one. Count yourselves now, and write the number down.
change: >-
  $villain is not a person. It came in through a corner of the schoolroom in April, and puts itself into people's memories, in the
  place of someone they loved. That someone is then a stranger to all, and is driven out. Tomorrow it goes on the village outing
  to the city, where there are two million people to remember it.
society: >-
  The Society cannot tell which one it is, and nor can its instruments. $agent will gas all two hundred and thirteen in their
  beds, and count the bodies until the number comes out right.
bonus: The strangers are taken back by their families
ally:
  role: A tramp who claims to be the postmaster
  wants: To be let into a house with the right height marked on the door
  faction: The strangers in the wood
  notes: Knows what is in every drawer in the village. Was chased out of it by a spouse of twenty years.
  icon: post-stamp
witness:
  role: Village photographer
  wants: Someone else to look at the plates
  faction: The parish
  notes: Has never been able to tell faces apart, and so goes by hats and voices. One neighbour has neither.
  icon: photo-camera
villain:
  role: Everybody's oldest friend
  wants: To have always been here
  faction: None that has a name
  notes: Was at school with you. Is pleasant and a little tired, and nobody can say afterward what colour its eyes were.
  icon: shadow-follower
boss: {like: The Thing in the Angles, attack: Familiar hand, icon: shadow-follower, abilities: [Seen properly, Was always behind you, Drops the face]}
openings:
  - title: The stranger in the kitchen
    place: {name: Laburnum Villa, about: "A neat house with one bedroom that the family cannot account for."}
    read: >-
      A woman is standing on her front path with a carving knife, screaming for the constable. A girl of nine in a school tunic is
      clinging to the gate. She keeps saying, Mummy, it's me. The neighbours are picking up stones, and one says that it is the
      sixth this month, and where do they come from?
    text: >-
      The girl is Daisy, and lived here until breakfast. Her mother remembers bringing up a child, and is sure that it was
      somebody else, who has just popped out. $ally whistles from the hedge and knows a way to the wood, where the other strangers
      live. From now on, lay one more cup, chair or ticket for the party than there are Heroes, and say nothing.
    checks:
      - {name: Get the girl away, skill: athletics, pass: "She is unhurt, and remembers a visitor sitting on her bed last night, asking what Mummy called her.", fail: "She is safe, and the Hero has a cut head and a name as a child-stealer."}
      - {name: Look round the house, skill: observation, complex: true, pass: "One success: the name tapes in the clothes are Daisy's. Three: the top corner of her bedroom has four walls meeting in it.", fail: "The Hero comes out with a fond memory of having lived here."}
  - title: Eleven a side
    place: {name: The Cricket Field, about: "A mown green with a white pavilion, and a scoreboard that keeps being corrected."}
    read: >-
      It is a golden afternoon. The umpire counts the fielders, frowns, and counts again. He goes round touching each on the
      shoulder and saying the name, and they are all right, and there are twelve. He starts a third time. Blood has begun to run
      from his nose, and he cannot seem to stop.
    text: >-
      The umpire will count until it kills him, unless he is led away or given a number that he can believe. The players are
      embarrassed, and go in to tea. $ally is stealing sandwiches behind the pavilion, and greets each of them by a name that they
      do not answer to. When the party sits down, it is given one more cup than there are Heroes.
    checks:
      - {name: Bring the umpire round, skill: knowledge, pass: "He whispers that one of the shoulders was much too high up.", fail: "He lives, but will never again get past eleven."}
      - {name: Count the field, skill: observation, steps: 1, pass: "The Hero cannot find it, but sees a gap that all the players step round.", fail: "Twelve. The Hero has a nosebleed, and was at school with one of them."}
meetings:
  - title: The group portrait
    place: {name: The Darkroom, about: "A garden shed with a red lamp, and every corner filled in with putty."}
    clue: Nobody has been given their pictures of the May fair, and the door of $place stays locked.
    read: >-
      Prints hang dripping in the red light. Each is a row of smiling villagers, and in each they have left a space, and have
      their arms round it. The photographer asks you to say something, and then to say it again, and writes down which hat you
      are.
    text: >-
      $witness has no memory for faces, and so gives it nothing to hold. The plates do not take it either, only a crease in the
      picture, like the corner of a room. The photographer has matched the space to a name, and is too frightened to say it aloud
      but will write it. It cannot bear to be asked something that it should know and does not.
    checks:
      - {name: Lay the plates in order, skill: technology, pass: "The crease begins in the schoolroom in April, and is larger each time. It is now about nine feet tall.", fail: "The last plate is of the party, taken just now, with a space."}
      - {name: Learn the photographer's method, skill: observation, pass: "Going by boots alone, the Hero can always tell which one it is.", fail: "It works, but for an hour the Hero cannot recognise the rest of the party."}
  - title: Packing
    place: {name: The Halt, about: "A country platform, where no train has stopped for a week."}
    clue: Someone has been sitting at $place since Monday, with a camera and a suitcase.
    read: >-
      The only passenger sits in the exact middle of the platform, as far as can be from any corner. A camera is set up facing the
      village. Without turning, the passenger asks how many of you there are, and then says, no, have a look.
    text: >-
      Through the camera's ground glass the party is the right number, and something tall is walking back down the lane. $witness
      cannot remember faces, so was never taken in, and knows which neighbour it is passing for. It has only what it has
      overheard. Asked about something that never happened, it will always agree and add a detail.
    checks:
      - {name: Invent a false memory as a trap, skill: influence, pass: "By evening one villager is telling the story as their own, and the party has its proof.", fail: "By evening the Hero believes it too."}
      - {name: Borrow the lens, skill: technology, pass: "Held to the eye, it shows the thing for what it is.", fail: "It shows it once, and cracks."}
parleys:
  - title: The ring
    place: {name: Gallows Corner, about: "A crossroads a mile out, with a barrier, a tent and a stack of cylinders."}
    clue: The milk lorry has been turned back at $place by people in rubber masks.
    read: >-
      A white line has been painted across the road, the verge and a sleeping cow. From well behind it, somebody with a loudhailer
      asks you to stand apart and number off. You do. There is a pause, and you are asked to do it again.
    text: >-
      $agent has lost a colleague here, or gained one, and the not knowing is dreadful. The gas is painless. The agent will call
      it off for one body that is plainly not human, delivered to the line by dawn. The Society knows that the thing weakens
      whenever someone it displaced is recognised by their own family.
    checks:
      - {name: Ask for the Society's list, skill: influence, pass: "The true roll, thrown over the line in a tin. Any name not on it will slide out of the reader's head, so it must be read aloud by two.", fail: "The list, with the party's names added at the bottom."}
      - {name: Close the valves, skill: sneak, steps: 1, pass: "The cylinders will need an hour's work at dawn.", fail: "A warning shot, and the hour is brought forward."}
  - title: An old partner
    place: {name: The Wheatsheaf, about: "An inn where a guest has taken a twin room and is travelling alone."}
    clue: A visitor at $place has been paying for two breakfasts, and asking everyone where they were born.
    read: >-
      There are two toothbrushes in the glass. The guest sits on one bed with a pistol, facing the other, which has been slept in.
      You are told that a colleague of eleven years has just stepped out, and are asked whether you happened to see anyone on the
      stairs.
    text: >-
      $agent came alone, and has a note in a shoe that says so. The agent remembers the partner anyway, and has never been so fond
      of anybody. The gas is on a clock, set for dawn before going in, and the agent intends to be here for it. Only the agent
      knows the number that stops it, and the partner has been asking.
    checks:
      - {name: Find the hole in the memory, skill: knowledge, pass: "Every story about the partner is really about a dead sister. Her name breaks the hold, and the agent will stop the clock for a body.", fail: "The agent gets as far as doubt, and gives the party half the number."}
      - {name: Examine the other bed, skill: observation, pass: "The dent goes up the wall and along the ceiling, to the corner.", fail: "The bed is still warm, and something under it sighs."}
fights:
  - title: Beating the wood
    place: {name: Strangers' Copse, about: "A wood where thirty people live in shelters, within sight of their own chimneys."}
    clue: The village has had enough of tramps, and is going up to $place with guns and dogs.
    read: >-
      A line of men is coming through the bracken, as if for pheasants. Ahead of them people are running, in the rags of aprons
      and pyjamas. One old man has stopped, and is calling a dog by its name. The dog is whining, and pulling both ways.
    text: >-
      The beaters are hunting their own parents and children, because a dear friend suggested it. The dogs were never fooled. Once
      the shooting stops, each goes straight to its real owner, and the men have no way to explain it. None can agree on what the
      friend was wearing.
    maps: [forest-clearing]
    foes:
      - {like: Outlaw, name: Churchwarden, attack: Shotgun, icon: sawed-off-shotgun, abilities: [Both barrels]}
      - {like: Angry Mob, name: Beaters, attack: Sticks, abilities: [Thrown stones]}
    tactics: The beaters drive the party toward the guns. They break when the churchwardens are down.
  - title: The infants' class
    place: {name: The Schoolroom, about: "A village school shut since April, with more corners than it was built with."}
    clue: The children will not say why they stopped going to $place, but they all draw the same part of the ceiling.
    read: >-
      The register is open on the desk, with a line squeezed in between two others. High up, where the walls meet, the plaster
      goes back a very long way. Small figures are sitting at the desks. They have been made from memory by something that has
      never looked at the front of a child.
    text: >-
      These are its first attempts, and they want to be told that they are right. The corner is the way that it came, and it can
      be put back there. Filling the angle with anything rounded shuts the door. On the blackboard it has practised one name,
      hundreds of times.
    maps: [mansion, temple]
    foes:
      - {like: Porcelain Child, name: First Attempt}
      - {like: Stray Echo, name: Nearly Somebody, abilities: [Copies you]}
    tactics: The attempts vanish into one corner and come out of another. Each picks a Hero, and uses that Hero's voice.
  - title: Old friends
    place: {name: Memory Lane, about: "A row of cottages that was not in the village yesterday, and that each Hero grew up in."}
    clue: There is a turning by the church, called $place, which everybody is sure has always been there.
    read: >-
      You know this street. That is the step where you cut your knee. The doors are opening, and people you have not thought of
      for years are coming out with their arms wide. It is only that they have all got the same teeth.
    text: >-
      It has been tasting the party, and has built this from what it found. Ask each player who comes out of the door. Whoever
      strikes one down loses a small true memory of that person until the thing is dead. The lane folds up afterward, and leaves
      the party in a ditch behind one particular cottage.
    maps: [street]
    foes:
      - {like: Stray Echo, name: Dear Old Friend, attack: Embrace, abilities: [You always did that]}
      - {like: Banshee, name: Somebody's Mother, abilities: [Calls you in, Your whole name]}
    tactics: The friends pair off with the Heroes who remember them. The mother stands in a doorway and calls.
twists:
  - title: The number you wrote down
    place: {name: The Vestry, about: "A small stone room with the parish books, and a bench just long enough for the party."}
    clue: The surveyor left a sealed note for the Guild at $place, to be opened when everyone is present.
    read: >-
      The note says, I am sorry, it got out on Tuesday, and I think it went to the Guild. Below that it says, look at your number.
      You look. It is in your own writing, and you remember writing it. It is one more than there are of you.
    text: >-
      The thing has been with the party since the briefing, and $villain is only the part that it left behind to keep its place.
      It has had the Guild's address all along. It came back because it cannot live in two worlds until the first is used up. Ask
      each player for a happy memory of the missing companion. Those memories are the rest of it, and must be given up aloud.
    checks:
      - {name: Disown the companion, skill: influence, pass: "The bench creaks as a weight leaves it. It is all in one body now, and can be killed.", fail: "It goes, but takes a real friend's name from the Hero as it leaves."}
    secret: It reached the Guild before the mission began. The party has had one extra member all night, and remembers them fondly.
    hints:
      - The party's rations were packed for one more, and that share is being eaten.
      - Somebody made a good suggestion an hour ago, and no Hero can remember which of them it was.
    ending: >-
      It is dead only if nobody misses it. $agent wants the party's whole night wiped to make sure, and the village's summer. The
      other way is to trust two hundred people, and each other, never to think of it kindly.
    thread: Since the mission to $timeline there has been one more locker in the Guild's changing room, and everyone knows whose it is.
  - title: The first to remember
    place: {name: Well Cottage, about: "A cottage with a child's swing in the garden, and the oldest woman in the village."}
    clue: One person has been laying the extra place for forty years, at $place.
    read: >-
      She says that she never had any children, so she made one up. She gave it a birthday and knitted for it, and told it about
      her day. She used to talk to that corner, there. And in April, she says, very proudly, it answered.
    text: >-
      Miss Amory is the only one who knows what $villain is, and the only one who loves it for itself. It learned from her that to
      be remembered is to be fed. She did not know about the strangers, and asks to be taken to see them. It will come if she
      calls, and she is the one memory that it did not have to steal.
    checks:
      - {name: Ask her to call it home, skill: influence, pass: "She will, when it is beaten, and it will let go of everyone else.", fail: "She will think about it. The party must bring a displaced child to her door first."}
    secret: A lonely woman imagined it for forty years until something came to fit. It could live on her memory alone, and die with her.
    hints:
      - Every story about the old friend has the same knitted scarf in it.
      - One old woman has lost nobody, and is the only person in the village who looks well.
    ending: >-
      Beaten, it is the size of a child. Miss Amory would keep it in one round room, for the year or two that she has left. $agent
      wants a body at the line by dawn. Somebody must be lied to, or somebody bereaved.
    thread: An old woman in $timeline is failing, and the thing that she keeps has begun asking about her nieces.
finales:
  - title: The night before the outing
    place: {name: The Parish Hall, about: "A wooden hall hung with bunting, where the whole village has come to supper."}
    clue: There is to be a presentation at $place, to someone who has done so much for everybody.
    read: >-
      They are singing For He's a Jolly Good Fellow, and some are singing she. Every face is turned to the top table, wet with
      love. The guest of honour stands to reply, and sees you, and smiles, and you are so glad. It goes on standing up for some
      time.
    text: >-
      $villain calls each Hero by a childhood nickname. The villagers see a friend attacked, and some will defend it. Each time it
      is badly hurt, somebody in the crowd cries out a name that they had lost. The strangers have come down from the wood, and
      are at the windows.
    maps: [tavern, temple]
    foes:
      - {like: Stray Echo, name: Nearly Somebody, abilities: [Copies you]}
      - {like: Angry Mob, name: Well-wishers, attack: Chairs and cutlery, abilities: [Thrown plates]}
    tactics: It steps from corner to corner and keeps the villagers between itself and harm. They stop the moment that it falls.
    goal: defeat-leader
  - title: Where it lives
    place: {name: Number Nought, about: "A cottage between two others that share a wall."}
    clue: Everybody has been to tea at $place, and nobody can point to it until they walk there backward.
    read: >-
      Inside is every room that anyone in the village was ever happy in, joined at the wrong edges. A nursery runs up the wall
      into a hayloft. Thirty coats hang in the hall, each with a name tape. From all of the corners at once, a voice says that you
      should have told it you were coming.
    text: >-
      $villain is packing for the city. It does not understand what it has done wrong, since everyone has exactly as much love as
      before. The coats are the places that it has taken, and each one carried out and put on its owner gives that person back.
      The house begins to close when the fight ends.
    maps: [mansion]
    foes:
      - {like: Porcelain Child, name: First Attempt}
      - {like: Poltergeist, name: Happy Memory, attack: Flying keepsakes, abilities: [All at once]}
    tactics: It strikes out of whichever corner is behind a Hero. The attempts go for anyone who is left alone in a room.
clues:
  - Four different people say that $villain was their only witness, at four weddings on the same day.
  - Dogs, cameras and babies all look at a spot about three feet above the head of one neighbour.
  - Every stranger appeared on the morning after an old friend had stayed the night.
handout:
  title: The surveyor's last report
  text: >-
    Counted again. **213.** All present and all correct. Have asked Robin to check my figures, as Robin has been with me on every
    survey and is never wrong. *Please confirm that I was sent with somebody.* No hurry. We are very happy here.
complications:
  - For ten minutes nobody in the party can place one of the Heroes, who seems to know a great deal about them.
  - A small boy has started counting everything aloud, and is getting near the truth in a public place.
  - The room that the party is in turns out to have five corners, and it had four when they came in.
treasure:
  - {name: A ground-glass screen, about: "Seen through it, everything is upside down and exactly what it is."}
  - {name: A scarf knitted for nobody, about: "Whoever wears it is taken for an old acquaintance, for about a minute."}
  - {name: A tin of round putty, about: "A room with its corners filled by it cannot be entered except through the door."}
