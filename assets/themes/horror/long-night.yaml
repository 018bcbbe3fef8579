titles: [Hanged at Dawn, The Eleventh Week of Tuesday Night, Tallow]
timeline:
  names: [Gallowglass Fen, Wyke Saint Jude, Mercy Township]
  setting: A godly town of the witch-finding years, alone among black marshes
  technology: -2
  magic: 2
  security: 1
briefing: >-
  A midwife is to hang for a witch at dawn in $timeline. It is the last such hanging in that world, because the shame of it ends
  the trials. The dawn is eleven weeks late. The town has been dark for all that time, the dark has begun to spread to the next
  parish, and things have moved into it. The Preservation Society says that the sun will rise when she is dead. Go and see who is
  keeping the night going, and what they are burning to do it.
change: >-
  $villain, the town's chandler, gave the evidence that condemned her, and it was false. Unable to confess or to let her die, the
  chandler lit a candle that holds back the morning for as long as it burns. It must be fed with human fat. The churchyard is now
  used up.
society: >-
  The shame must be fresh and general. $agent will have the midwife hanged by the town's own hands, and her two daughters beside
  her, since after eleven weeks of dark one death will no longer shock anybody.
bonus: The sun rises and the gallows is not used
ally:
  role: Town watchman
  wants: To call six o'clock
  faction: The night watch
  notes: Has gone on crying the hours, and has reached one thousand eight hundred and five. Knows every street by feel.
  icon: old-lantern
witness:
  role: Sexton
  wants: To be forgiven by the people who were sold
  faction: The parish
  notes: Was paid a shilling a body, and has kept every coin in a separate twist of paper with the name on it.
  icon: spade
villain:
  role: Chandler
  wants: One more hour in which to find the courage
  faction: The elders of the meeting
  notes: Gives candles free to every house, and is thought a saint. Is growing very thin, and not from hunger.
  icon: candle-skull
boss: {like: Father Tallow, attack: Dipping ladle, icon: candle-skull, abilities: [Scalding fat, Guttering]}
openings:
  - title: Between the lamps
    place: {name: The Causeway, about: "The only road in, marked by a candle every forty paces."}
    read: >-
      It is noon by your instruments, and there are no stars. A line of little flames leads away across the marsh. Ahead of you a
      woman is running from one to the next with a child on her back. The candle in front of her goes out. Then the one behind her
      does, and you hear something wade on to the road.
    text: >-
      Any light drives it back, unseen. The woman was trying to leave, and has been walking for two days. $ally comes out from the
      town with a lantern to bring them all in, and explains the rules, which are to keep a flame in sight and never to answer
      anyone who has not got one. The candles are a gift from the chandler. They smell like Sunday dinner.
    checks:
      - {name: Reach her with a light, skill: athletics, pass: "Both are saved. She says that her father's grave was open, and that is why she ran.", fail: "Both are saved, but the Hero's light is taken out of their hand, gently, from above."}
      - {name: Examine a candle, skill: knowledge, complex: true, pass: "One success: it is not mutton fat. Three: the wick is plaited hair, and grey.", fail: "It spits, and for a moment there is a voice in it."}
  - title: The lot
    place: {name: The Meeting House, about: "A bare hall where the whole town now sleeps, round a single stand of candles."}
    read: >-
      Three hundred white faces turn toward you, with pupils like pennies. They are passing a hat. An old man draws out a black
      bean, nods, and begins to take off his boots and give them away. Two neighbours open the door for him. He is not offered a
      light.
    text: >-
      The town believes that the dark takes fewer if it is given one a week. Nobody has heard a cry, and the bodies are never
      found. $ally objects every time, and is glad of support. The law says dawn, so the midwife cannot be hanged and is still in
      the gaol. There are always plenty of candles on the day after the lot.
    checks:
      - {name: Stop the lot, skill: influence, pass: "The town will wait one more day, and the old man keeps his boots.", fail: "The town agrees, provided that a Hero draws next time."}
      - {name: Search outside the door, skill: outdoors, pass: "The others were met, by someone with a handcart and small, neat shoes.", fail: "The Hero goes a step too far, and comes back with white hair at one temple."}
meetings:
  - title: A shilling each
    place: {name: The Bone House, about: "A shed in the churchyard wall, with a very clean spade."}
    clue: Someone is still digging every night behind $place, though there have been no funerals.
    read: >-
      The sexton is filling in a grave, and patting it smooth. There is nothing in it. All round you the mounds have been remade
      with the same care, and on each lies a little twist of paper, weighted with a stone.
    text: >-
      $witness left the bodies on a handcart at the lych gate, and did not watch who came. The last went five weeks ago. The
      sexton once followed the drips, and saw through a shutter a candle as thick as an oak, with the sunrise inside the flame. It
      cannot be blown out or drowned. It went dim, once, when the person tending it began to say something true.
    checks:
      - {name: Hear the sexton's confession, skill: influence, pass: "Every candle nearby sinks while it lasts. The party has seen what puts them out.", fail: "The sexton gets halfway and runs, leaving the key of the churchyard."}
      - {name: Follow the drips, skill: observation, pass: "They lead toward the chandlery, and are fresh.", fail: "They lead in a ring, and the party's light is an inch shorter."}
  - title: Voices in the wax
    place: {name: The Widow's Window, about: "A cottage with forty candles burning in it, and one chair."}
    clue: The sexton has been begging candle ends from every house, and taking them to $place.
    read: >-
      Each candle has a label tied to it. In the quiet you can hear that the flames are talking, very small, about hens and rent
      and a bad knee. The person in the chair hushes you, and says that this one is Mother.
    text: >-
      $witness sold the dead, and is now collecting them back. They remember the vat, and who stirred it, and what the chandler
      says over and over while working, which is "I saw no such thing". They say that there is a great candle that holds off the
      day, and that it is lit from a lie and will last as long as the lie does. They would like to be put out.
    checks:
      - {name: Question the flames, skill: knowledge, pass: "They give the words of the false evidence, and where the chandler really was.", fail: "They all speak at once, and one of them knows a Hero's name."}
      - {name: Snuff them decently, skill: influence, steps: -1, pass: "The sexton is at peace, and will speak before the town.", fail: "The sexton keeps one back, and will not leave it."}
parleys:
  - title: Three ropes
    place: {name: Gallows Green, about: "A scaffold that has been ready for eleven weeks, and has lately been widened."}
    clue: There is hammering from $place, where somebody is working without a light and is not afraid.
    read: >-
      A carpenter in smoked spectacles is testing a trapdoor with a sack. There are three nooses. The second and third have been
      hung a good deal lower, and there is a box to stand on.
    text: >-
      $agent can see in the dark, and advises the party not to ask what is standing round them. The trials will take nine thousand
      more unless this town is sickened of them. The agent is wrong about the sun, and can be shown so, since the midwife has no
      power at all. A public confession that the evidence was false might shame the town as well as a corpse.
    checks:
      - {name: Offer a confession instead, skill: knowledge, steps: 1, pass: "The agent will take down all three ropes if the whole town hears it.", fail: "The agent takes down the short ones, for now."}
      - {name: Borrow the spectacles, skill: sneak, pass: "The Hero sees one house blazing with hidden daylight, and tries not to see the rest.", fail: "The Hero sees what is standing round them, and drops the spectacles."}
  - title: The prisoner's visitor
    place: {name: The Town Gaol, about: "One cell, the only room in town where nobody has asked for a candle."}
    clue: The midwife has a caller every day at $place, who brings her a clean collar and a speech to learn.
    read: >-
      She is sitting in the dark, knitting by touch. She says that she will not have those things burning near her, and that she
      delivered most of them. Her visitor prompts her, and she recites in a flat voice some very beautiful last words.
    text: >-
      Goody Marsh has agreed to hang, because $agent has told her what it prevents. She has not been told about her daughters. If
      the party tells her, the bargain is off, and the agent must deal. She knows who lied about her and why, for she saw the
      chandler at the river with something small in a sack, and has never told.
    checks:
      - {name: Make the agent say it to her face, skill: influence, pass: "The agent cannot, and gives the party until the next lot to find a better shame.", fail: "The agent says it. She stops knitting, and will do nothing for anyone."}
      - {name: Ask what was in the sack, skill: observation, pass: "A stillborn child, the chandler's own and unblessed. There was no crime, only terror of the elders.", fail: "She says that it is not hers to tell, and to ask at the chandlery."}
fights:
  - title: What lives in it now
    place: {name: The Drowned Orchard, about: "Apple trees gone white and soft for want of light."}
    clue: Children have been heard calling from $place, though none are missing.
    read: >-
      The trees have put out long pale shoots, like potatoes in a cellar. Among them voices are calling that they are lost, and
      could you bring the light closer. They have the words exactly. They have not learned that people stop to breathe.
    text: >-
      These came in from wherever it is always night, and are settling. They go for the lights first. In their nest is a heap of
      things that they have been given to keep away from one house, chiefly offal, wrapped in chandler's paper. They have never
      had any of the people who drew the lot.
    maps: [forest-clearing]
    foes:
      - {like: Cellar Ghoul, name: Caller}
      - {like: Paradox Moth, name: Snuffer, attack: Cold breath, abilities: [Puts it out]}
    tactics: The snuffers knock lights and weapons from hands, and the callers take whoever is then in the dark.
  - title: The handcart
    place: {name: Lych Lane, about: "A sunken lane between the meeting house and the workshops, slippery underfoot."}
    clue: A cart with muffled wheels goes along $place at what would be three in the morning.
    read: >-
      The people pushing the cart have no lantern, because each has a small flame standing on top of its head. Their faces have
      run. On the cart, tied and gagged and very much awake, is the miller's wife, who is the stoutest person left in town.
    text: >-
      The chandler has made helpers from the leavings, and has stopped waiting for the lot. They melt when beaten, and each has a
      thumbprint where its maker pinched the wick. The miller's wife was asked to step outside by a voice that she trusted, and
      will say whose.
    maps: [street]
    foes:
      - {like: Candle Cultist, name: Dip, attack: Wick trimmer, abilities: [Dripping whisper]}
      - {like: Shambler, name: Candle Ends, icon: candle-light, abilities: [Still soft]}
    tactics: The ends clog the lane while the dips slow the party from behind them. They will not leave the cart.
  - title: More witches
    place: {name: The Ducking Pond, about: "Black water under a plank bridge, with a chair on a beam."}
    clue: The elders have decided that one witch cannot be enough, and are taking the midwife's daughters to $place.
    read: >-
      Two girls are being tied into one chair. An elder is reading out the proofs, which are that they have not gone mad like
      other people. He sees you, and your strange bright lamps, and a look of great relief comes over his face.
    text: >-
      The elders will gladly try the party as well. When they are beaten, the rest of the town is seen to have been watching from
      the reeds, and not helping either side. The elder's book holds the trial record, which rests on one witness, whose mark is
      blotted with grease.
    maps: [bridge]
    foes:
      - {like: Cultist, name: Elder, attack: Bodkin, icon: pilgrim-hat, abilities: [Zeal]}
      - {like: Angry Mob, name: The Congregation}
      - {like: Candle Cultist, name: Witch-pricker, attack: Long pin, abilities: [Accusation], late: true}
    tactics: The elders hold the bridge and the congregation throws fire. They lose heart if the girls are freed and do not fly away.
twists:
  - title: What the morning holds
    place: {name: The Church Tower, about: "The highest place in the fen, from which one can see the edge of the night."}
    clue: The watchman has seen a red line in the east from $place, and it is not the sun.
    read: >-
      Miles off, the dark ends like a wall. Just beyond it, stopped in the first ray of morning, stands a column of horsemen with
      one hoof lifted. They have a banner, and wagons piled with stakes. You count the stakes, and then you remember how many
      people live here.
    text: >-
      The Witchfinder General is one hour away, and has been for eleven weeks. In the record he finds the town on its knees in
      remorse, and is turned back by it. Now he will find open graves and a night that lasted a season. $villain climbed up here
      in the second week, ready to confess, and saw him. $ally thinks that the town could be made to look innocent in an hour, if
      everyone lied.
    checks:
      - {name: Plan the hour, skill: outdoors, pass: "With the causeway markers moved, it will take him until noon.", fail: "There is no delaying him. Whatever the town does must be done at once."}
    secret: An army of witchfinders will arrive with the dawn. The chandler began the night from cowardice, and keeps it up to save the town.
    hints:
      - The chandler's shoes are white with the droppings of the church tower's owls.
      - Those who have been to the edge of the dark say that it smells of horses.
    ending: >-
      The town can hide everything and hand over the chandler, or meet the riders in the road and say all together that there are
      no witches and that they did this themselves. The second ends the trials, if nobody breaks. $agent keeps a rope ready in
      case.
    thread: The Witchfinder General of $timeline saw the party leave by the rift, and has found a witch who can open one.
  - title: Twelve good neighbours
    place: {name: The Jury Room, about: "A loft over the corn market, with twelve stools and twelve rags for wiping hands."}
    clue: Twelve people slip away from the meeting house at the same hour, and go up to $place.
    read: >-
      Twelve aprons hang on twelve pegs, all stiff with grease. There is a rota on the wall. Beside the hat that is used for the
      lot lies a black bean, and a dab of wax for sticking it to the finger.
    text: >-
      The whole jury knew that the evidence was false, for each owed the midwife money or a secret. They found the candle in the
      first week, and have been helping. They choose who draws the bean. $villain has twice tried to confess, and they have sat
      the chandler down and explained. The candle will need thirteen confessions, or its maker's death.
    checks:
      - {name: Break the weakest juror, skill: influence, pass: "The schoolmaster talks, and the rest will follow if he goes first.", fail: "He talks, and is found later in the pond. His written statement must serve."}
    secret: The jury knew that she was innocent. They fix the lot and feed the candle, and will not let the chandler stop.
    hints:
      - The black bean has never gone to a juror, or to any juror's kin.
      - No one person could have moved so many bodies, and the cart has handles worn by several grips.
    ending: >-
      Killing the chandler brings the sun, and leaves twelve respectable people to write the history. Thirteen confessions bring
      it too, and shame enough for $agent. Then the town will want to hang all thirteen, and the midwife asks the party to prevent
      it.
    thread: One juror of $timeline got away across the fen with a lit stub, and somewhere a night is running long.
finales:
  - title: The great candle
    place: {name: The Chandlery, about: "A workshop with its floors cut away, to make room for one candle."}
    clue: Daylight has been seen through a crack in the shutters of $place.
    read: >-
      It goes up through three storeys, yellow and streaked, and there are buttons in it. In the flame, very small, the sun is
      coming up over a field. Someone on a ladder is paring at their own forearm with a knife, and feeding the wick, and asks you
      for just a few more minutes.
    text: >-
      $villain is more wax than flesh by now, and fights as a sleeper fights being woken. No force harms the flame. It sinks when
      anyone in the room admits to something shameful and true, and a Hero who does so has +2 on their next roll. Beaten, the
      chandler is ready to say it, if somebody will help with the stairs.
    maps: [warehouse]
    foes:
      - {like: Candle Cultist, name: Dip, attack: Wick trimmer, abilities: [Dripping whisper]}
      - {like: Shambler, name: Candle Ends, icon: candle-light, abilities: [Still soft]}
    tactics: The chandler flings fat to fix the Heroes where they stand, and the ends close over them.
    goal: defeat-leader
  - title: Candlemas
    place: {name: The Old Church, about: "A stone church that the elders shut, with its font and aisles newly lined with moulds."}
    clue: Everyone is called to $place for a service of light, and told to come fasting and washed.
    read: >-
      The pews have been taken out. Three hundred wicks hang from the roof in rows, each ending at about the height of a head. A
      great flame burns where the altar was. Beside it somebody with a ladle, and a face like a guttered stub, is working out that
      this will last until spring.
    text: >-
      $villain has stopped being able to think past the next hour. The townspeople are at the door, and see and hear all that
      follows. The great candle has been dragged here, and goes out when the lie that lit it is taken back. Then there is a grey
      line in the east, and a bird.
    maps: [temple]
    foes:
      - {like: Candle Cultist, name: Dip, attack: Wick trimmer, abilities: [Dripping whisper]}
      - {like: Cellar Ghoul, name: Caller}
    tactics: The chandler keeps close to the flame. The callers come in from the dark end of the church, and take whoever hangs back.
clues:
  - The town's last sheep was eaten two months ago, and $villain has never run short of tallow.
  - Candles here burn low when somebody tells a hard truth, and flare at a lie.
  - Only one person swore to seeing the midwife fly, and has not been able to look at the gaol since.
handout:
  title: The sentence of the court
  text: >-
    That she be taken from this place and hanged **at the next rising of the sun**, and not before. *Added below, in several
    hands:* Third day, no sun. Ninth day. Fortieth. We have eaten the cock, as he would not stop.
complications:
  - The party's brightest light begins to draw moths as big as hymn books.
  - Somebody has been walking with the party for a while, holding a Hero's hand, and everyone else is accounted for.
  - A townsman goes mad, declares that it is a lovely morning, and starts putting out candles.
treasure:
  - {name: An inch of night candle, about: "While it burns, which is about ten minutes, it stays whatever hour it was."}
  - {name: A watchman's rattle, about: "Anything that is only pretending to be human has to stop and count the clicks."}
  - {name: A pair of smoked spectacles, about: "They show everything that is in the dark. Most owners use them once."}
