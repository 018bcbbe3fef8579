titles: [Darker and Grittier, Who Turned Out the Colours, The Last Bright Day]
timeline:
  names: [Sunnyside City, Goldenburg, Jubilee Point]
  setting: A city of primary colours where nobody ever got hurt, now going black at the edges
  technology: 1
  magic: 2
  security: 0
briefing: >-
  $timeline is the happiest world we chart. Its villains steal pies, and falling people always hit an awning. We send agents there
  to convalesce. Three weeks ago it began to rain, and the heroes have grown stubble and tragic pasts. Yesterday somebody bled.
  The darkness is spreading a street at a time, with a hard edge, like ink. The Preservation Society wants to cut out the spoiled
  part. Find who is doing this, before the first funeral makes it permanent.
change: >-
  $villain has drawn the city's comic for forty years with a pen that makes it so, and never had a review. Told by a critic that
  happiness is not art, the artist has begun inking in shadows, and the last page of the new issue is the death of the Wonder Dog.
society: >-
  $agent will rub out everything that the ink has touched, at dawn, and leave blank paper. That is half the city so far, and a
  million people who have done nothing but become unhappy.
bonus: The Wonder Dog lives, and nobody is rubbed out
ally:
  role: Pie thief, formerly a supervillain
  wants: To go back to being foiled
  faction: The Rascals' League
  notes: Woke up last week with a real knife and a dreadful childhood, and wants neither. One arm is still in colour.
  icon: pie-slice
witness:
  role: Colourist
  wants: To use the yellow again
  faction: Sunbeam Comics
  notes: Has been sent nothing but grey to do for three weeks, and has been hiding one small flower in every panel.
  icon: palette
villain:
  role: Comic artist
  wants: To be taken seriously, once
  faction: Sunbeam Comics
  notes: Is black to the elbows, and has started wearing a long coat. Cried while sketching the last page, and thinks that a good sign.
  icon: fountain-pen
boss: {like: Mother Nettle, attack: Steel nib, icon: fountain-pen, abilities: [Cross-hatching, Tragic flashback, Splash page]}
openings:
  - title: No awning
    place: {name: Lollipop Square, about: "A plaza of which one half is a summer morning and the other a wet night."}
    read: >-
      A black line runs across the square, and up the sky. On your side the sun has a face. A window cleaner topples off his ladder
      with a cheery "Whoops!", as he does every day, and drifts across the line. There is no awning on that side, and he has begun to fall properly.
    text: >-
      He has forty floors to go, and does not understand. $ally, lurking on the dark side, breaks cover to help with a giant pie.
      The thief explains that the line moves every night, with a scratching noise, and that whoever it crosses remembers things
      that never happened.
    checks:
      - {name: Break his fall, skill: athletics, pass: "He bounces, with a sound effect, and a little colour spreads from the spot.", fail: "He lives, with the first broken leg in history, and a crowd gathers to stare at it."}
      - {name: Examine the line, skill: observation, complex: true, pass: "One success: it is wet ink. Three: there is pencil ahead of it, sketching a small grave.", fail: "The Hero gets some on a hand, and broods for an hour."}
  - title: The usual Tuesday robbery
    place: {name: Mrs Bun's Bakery, about: "A shop with a pie on the sill, put there to be stolen."}
    read: >-
      A figure in a striped jersey tiptoes off with a pie. Down swoops Captain Sunshine, as always. But his cape is in rags and it
      is raining on him alone. He picks the thief up by the throat, walks to the edge of the bridge, and growls that this city is a sewer.
    text: >-
      The thief is $ally, and the two have had Christmas together for years. The captain can be talked or wrestled out of it, and
      flies off appalled. He says that he keeps hearing a voice describing the rain. The thief has seen the Wonder Dog being followed
      by a shadow with nobody attached.
    checks:
      - {name: Remind the captain who he is, skill: influence, pass: "His emblem flickers yellow. He will come once, if called by his old catchphrase.", fail: "He drops the thief in the river, which is still fairly soft."}
meetings:
  - title: Forty tins of grey
    place: {name: The Colouring Room, about: "An attic at the comic's publisher, with the bright paints locked in a cage."}
    clue: There is one yellow flower in every ruined street, and the paint comes from $place.
    read: >-
      Pages hang up to dry, and you are in them. Here you are on the stairs. Here you are looking at the page. The person at the
      desk says, without turning, that they have tried to be kind about your noses.
    text: >-
      $witness found out only this month that the comic comes first and the city after. The pages arrive from the artist by tube.
      Colour cannot undo ink, but it weakens it, and the colourist will give the party the last tin of yellow. Only the pen can
      change a page, and the last is due at dawn.
    checks:
      - {name: Look ahead through the pencils, skill: observation, pass: "The party sees its next fight, and where the foes will stand.", fail: "They see only the final page, and wish that they had not."}
  - title: The last sunny corner
    place: {name: The Wonder Kennel, about: "A doghouse with a flagpole, in a shrinking circle of daylight."}
    clue: Somebody is going round and round $place with a paintbrush, holding back the night.
    read: >-
      A dog in a cape is chasing his tail, four feet off the ground. He is delighted to see you. Around his lawn the dark stands
      like a wall, and an exhausted person is slapping green on the grass as fast as it fades.
    text: >-
      $witness has read the script. The dog will hear a cry for help before dawn and go, because he always does, and no lead will
      hold him. The colourist names the artist, who was the kindest person in the business until a certain review, and gives the
      party a tin of yellow to throw.
    checks:
      - {name: Teach the dog to play dead, skill: outdoors, pass: "He is brilliant at it, which may be enough to fool a page.", fail: "He does it with his tail wagging."}
parleys:
  - title: A clean sheet
    place: {name: The White Block, about: "A street that has been rubbed out, leaving crumbs."}
    clue: There is nothing at all at $place now, not even dark.
    read: >-
      The rain stops, and so does the pavement. Ahead is plain white, with the faint dents of where houses were. Someone in shirt
      sleeves is leaning on an eraser the size of a wardrobe, and brushing pink crumbs off a letter box that is half there.
    text: >-
      This block was empty, $agent thinks. The Society has lost three bright worlds to this, and it has never been known to go
      backward. The agent will start on the rest at dawn. One street, or one person, turned bright again would be new evidence.
    checks:
      - {name: Make someone on the dark side laugh, skill: influence, pass: "A patch of colour appears, and the agent promises to do the inhabited streets last.", fail: "It gets a bitter chuckle, and it rains harder."}
  - title: Someone's favourite world
    place: {name: The Soda Fountain, about: "A milk bar that the ink has turned into a dive."}
    clue: A customer in $place keeps ordering a strawberry sundae, and being given whisky.
    read: >-
      The jukebox is playing a saxophone. At the bar sits someone with a row of untouched glasses and a child's comic, read almost to
      rags. A voice from nowhere says that they had the look of a person with a job to do and no stomach for it.
    text: >-
      $agent learned to read from this world, and would sooner see half of it blank than any of it like this. The eraser is in the
      car. The ink is getting to the agent too, and the narrator can be heard by everyone, and gives away whatever the agent is hiding.
    checks:
      - {name: Draw out the narrator, skill: influence, pass: "It says that the agent would stop if the dog were safe, and that the car was not locked.", fail: "It starts on the Hero."}
      - {name: Read the old comic, skill: knowledge, pass: "The artist's name and studio are in the small print.", fail: "The page that matters has been loved to pieces."}
fights:
  - title: The new look
    place: {name: Gargoyle Heights, about: "Rooftops that had window boxes last week."}
    clue: The Junior Chums have changed their name, and are hunting litterbugs across $place.
    read: >-
      Lightning shows you several crouching shapes, covered in pouches. They used to solve mysteries about lighthouses. Their leader
      says that her name is Bloodgrief now, and her voice cracks in the middle of it.
    text: >-
      They are twelve, under the shoulder pads, and go back to it when beaten. Each has the same memory of parents lost in the same
      alley, though their parents are at home, worried. In the corner of the memory is a signature, which is that of $villain.
    maps: [rooftops]
    foes: [{like: Sidekick Gone Bad, name: Grim Chum}, {like: Bank Robber, name: Chum with a Huge Gun, attack: Impossible rifle, icon: domino-mask}]
    tactics: They pose before attacking, and work alone, all at the same time. Being asked about bedtime shakes them badly.
  - title: That alley
    place: {name: Tragedy Alley, about: "A dead end behind a theatre, which was not on the map a month ago."}
    clue: Everyone's dreadful new past took place in $place.
    read: >-
      Broken pearls lie ankle deep. A queue of well-dressed couples is waiting to walk down the alley, looking puzzled. At the far
      end stand some men who have not been finished, with hats and guns and a cross where the face should go.
    text: >-
      The flashbacks are made here. Clearing it lifts the false pasts from everyone, including $ally. On the wall is a note in blue
      pencil, ten feet high, that says "Is this deep yet?" and gives the studio's address for the engraver.
    maps: [street]
    foes: [{like: Bank Robber, name: Unfinished Gunman, icon: invisible-face}, {like: Stray Echo, name: Looming Shadow}]
    tactics: The gunmen fire on whoever looks most loved. The shadows stay on the walls until someone stands alone.
  - title: Between the panels
    place: {name: The Gutter, about: "A white channel that runs behind everything, lately flooded with ink."}
    clue: The ink comes up through the drains from $place, and things that were cut are thrown down there.
    read: >-
      Through square holes overhead you can see moments of the city, one after another. Down here are the things that were thought
      too silly: a talking car, a rainbow, a gorilla in a mortarboard. They are standing on a ledge, and the ink is climbing it, with hands.
    text: >-
      Rescued, the cuts will go wherever the party likes and be ridiculous there, which the dark cannot stand. The gorilla is a
      professor, and says that the artist apologised to each of them. The gutter is a short cut to any scene.
    maps: [sewer]
    foes: [{like: Lab Accident, name: Ink Blot, attack: Wet slap, icon: ink-swirl}, {like: Hull Mite, name: Spatters, attack: Stain, icon: ink-swirl}]
    tactics: The blots roll toward the brightest colours. They flinch from any attack that is made with a shouted sound effect.
twists:
  - title: The letters page
    place: {name: The Fan Mail Room, about: "Forty years of children's letters, with one pinned up by itself."}
    clue: The artist has not opened any post since one letter, which is still in $place.
    read: >-
      It is in crayon, on hospital paper. It says, "Dear Sunbeam Comics, my dad died and there was no awning. Nobody in your comic
      is ever sad. Is it only me?" It has been answered eleven times, and all the answers are in the bin.
    text: >-
      The review only stung. This is the cause. The comic is read in other worlds, and $villain is trying to tell one child that
      it is not only her, and has no idea how much sadness is enough. Her second letter is in the unopened sack. It says that she is
      a bit better, and that the dog is her favourite.
    checks:
      - {name: Find the second letter, skill: observation, pass: "The party has it, with a drawing of the dog.", fail: "They find it after an hour, and the ink takes another street."}
    secret: $villain is darkening the world for the sake of one bereaved young reader, who asked why nobody in it is ever sad.
    hints:
      - In every ruined street there is the same small girl, in the background, being comforted by somebody.
      - The artist has borrowed every book in the library on what to say to the bereaved.
    ending: >-
      There is one page left, and the party has the pen. They can put everything back, as $agent requires, or leave the city one
      rainy afternoon in which somebody is sad and a dog sits with them. Ask the players what is in the last panel.
    thread: A girl in another world reads about $timeline, and has started writing to the Heroes by name.
  - title: Behind the smiles
    place: {name: The Night School, about: "A basement on the dark side, where citizens meet to practise frowning."}
    clue: People have been crossing into the dark on purpose, and going to $place.
    read: >-
      They sit in a circle with their faces slack, rubbing their cheeks. The baker says that she has put out that pie every day for
      forty years, and that she hates pastry. She says it again, louder. Everyone claps, and someone has a lovely cry.
    text: >-
      Under the old pen, nobody could stop smiling or do anything new. The ink is dreadful, but it is the first change they have
      had, and they will not go back. They sent the review themselves, under a false name, never dreaming that $villain would go so
      far. What they want is for nobody to hold the pen.
    checks:
      - {name: Work out what a blank page would do, skill: knowledge, pass: "The city would simply go on, undrawn, doing as it liked.", fail: "It would either free the city or end it, and the citizens will chance that."}
    secret: The citizens were trapped in their happiness, and forged the cruel review themselves to make the artist change something.
    hints:
      - The critic who wrote the review has a name that is an anagram of MRS BUN.
      - In the bright half of town, people's eyes do not always match their smiles.
    ending: >-
      The pen can restore the smiles, which is the record, or be snapped. A free city will have real falls, and will need real
      awnings. $agent pleads for the world as it was. $ally would like to try baking.
    thread: Nobody is drawing $timeline any more, and its first real villain is about to have an idea.
finales:
  - title: The drawing board
    place: {name: The Artist's Studio, about: "A cheerful bungalow, redrawn from the inside as a gothic pile."}
    clue: All the shadows in the city point away from $place.
    read: >-
      The walls are scribble, and ink runs up them. At a sloping desk, someone in a long coat is drawing a small, still shape under a
      cape, and has only the closed eye left to do. They sketch a few quick lines in the air, and the lines stand up.
    text: >-
      $villain asks what they think of the new direction, and really wants to know. Anything bright, silly or yellow that the party
      has brought makes the artist falter. Once the pen is taken, the page can be finished in any way at all.
    maps: [mansion]
    foes: [{like: Stray Echo, name: Looming Shadow}, {like: Hull Mite, name: Spatters, attack: Stain, icon: ink-swirl}]
    tactics: The artist hatches the floor to slow the party, and gives the most cheerful Hero a flashback. The shadows guard the desk.
    goal: defeat-leader
  - title: Here, boy
    place: {name: Weeping Angel Cemetery, about: "The city's first graveyard, still wet, with one small plot dug."}
    clue: The artist has gone to $place, to draw the last page on the spot.
    read: >-
      The rain is coming down in ruled lines. Someone sits on a tomb with a sketchbook, and calls "Help, help" in a flat voice. Far
      off in the sky there is a happy bark, getting nearer.
    text: >-
      The dog will arrive as the fight ends, whichever way it goes. $villain cannot look in that direction. If the party has the
      pen by then, he lands on the artist and licks off a good deal of ink.
    maps: [graveyard]
    foes: [{like: Bank Robber, name: Unfinished Gunman, icon: invisible-face}, {like: Lab Accident, name: Ink Blot, attack: Wet slap, icon: ink-swirl}]
    tactics: The gunmen keep glancing at the sky, and the blots wall off the tomb. The artist fights hardest when pitied.
    goal: defeat-leader
clues:
  - Each week's Sunbeam Comics shows what happened in the city, and goes to the printer the day before it happens.
  - $villain has bought nine gallons of black ink this month, having made one bottle last the previous ten years.
  - The dark gives way a little wherever someone does something kind, or daft.
handout:
  title: In our next issue
  text: >-
    **NOTHING WILL EVER BE THE SAME.** No pies. No puns. No hope. One of these beloved characters will DIE, and he has been a very
    good boy. *Not suitable for children. Free black armband with every copy.*
complications:
  - A Hero's thoughts start appearing over their head in a box, where anyone can read them.
  - A sound effect, six feet high and solid, falls across the only way out.
  - A Hero acquires an evil twin with a beard, who has not been told what to do and tags along.
treasure:
  - {name: A tin of primary yellow, about: "Whatever is painted with it cannot be frightening until it is washed."}
  - {name: A pocket awning, about: "It unfolds from the nearest wall beneath its owner, once per fall, even where there is no wall."}
  - {name: An empty speech balloon, about: "Whatever is written in it is said aloud by the person it is held over."}
