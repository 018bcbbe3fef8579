titles: [And Now the Names, Dead Air, Stay Tuned]
timeline:
  names: [Harmony Falls, Tuckett County, Cold Spring Valley]
  setting: A prairie town of the nineteen-fifties, with a wireless in every kitchen
  technology: 0
  magic: 1
  security: 0
briefing: >-
  The local radio station in $timeline closes down at midnight. For a month it has been coming back on at three, to read out the
  names of those who will die that day. It has not been wrong. The record has four deaths in that month, and there have been
  sixty. Tomorrow night the station joins a national network, with forty million listeners. The Preservation Society is taking
  steps. Get that programme off the air, and if you hear your own name, tell somebody.
change: >-
  $villain, the night announcer, was about to be let go for want of listeners, and read out a name for a joke. Something in the
  static made it true. It takes whoever is named, provided that enough people hear and believe, and it pays in audience. The
  announcer now picks the names from the telephone book, and from the post.
society: >-
  Everyone who has listened carries the signal, and hums it when asleep. $agent will take the microphone and read out the whole
  county directory, six thousand names, so that the thing eats its own audience and starves.
bonus: Someone who has been named lives to see midnight
ally:
  role: School bus driver, named this morning
  wants: To get through one day, and see a daughter's recital
  faction: The named
  notes: Is in perfect health. The neighbours have already brought round casseroles.
  icon: bus
witness:
  role: Station engineer
  wants: To find the wire that it is coming in by
  faction: The radio station
  notes: Deaf since the war, and works by the needles. Is the only person at the station who has never heard it.
  icon: radio-tower
villain:
  role: Night announcer
  wants: To be listened to
  faction: The radio station
  notes: Spoke for nineteen years to nobody. Has a warm, slow voice, which now goes on for a moment after the mouth has shut.
  icon: old-microphone
boss: {like: Mama Voltage, attack: Microphone lead, icon: old-microphone, abilities: [Feedback, Mains hum]}
openings:
  - title: A wide berth
    place: {name: Main Street, about: "A street of shops, with a loudspeaker over the door of every one."}
    read: >-
      The lunchtime crowd has drawn back to both pavements, and the men have taken off their hats. One person is walking down the
      middle of the road with a bag of groceries. Above, a painter's cradle is slipping its rope, a parked truck has begun to
      roll, and everybody can see it, and nobody says a word.
    text: >-
      The walker is $ally, who was third on this morning's list. The other two are dead already. People think it bad luck to
      interfere, and a few have money on the time. Accidents will go on gathering round the driver all day, but they slacken
      whenever the party is out of sight of anyone who heard the broadcast.
    checks:
      - {name: Get the driver clear, skill: athletics, pass: "Not a scratch. A murmur goes round, and for a moment every loudspeaker crackles.", fail: "The driver is safe, and the Hero is under the groceries with a cracked rib."}
      - {name: Look at the rope and the brake, skill: observation, complex: true, pass: "One success: nothing was wrong with either. Three: each gave way just as the crowd turned to look at it.", fail: "A shop window falls out, very near."}
  - title: Three in the morning
    place: {name: The Starlite Diner, about: "An all-night diner, fuller at this hour than it ever is by day."}
    read: >-
      Every stool is taken, by people in coats over their nightclothes. The radio on the pie case hums. A warm voice wishes you
      all good morning, and reads five names, slowly. At the fourth, a cup breaks. Everybody breathes out, and somebody laughs,
      and the people on either side of the broken cup move their plates away.
    text: >-
      The cup was $ally's. The fifth name belongs to the cook, who backs away from the news into the fryer, and can be saved by
      quick work. The voice is not quite like any of the station's staff, or is like all of them. Ask which Hero has given a name
      to anyone in town. That one is read tomorrow.
    checks:
      - {name: Save the cook, skill: knowledge, pass: "He lives for now, and the customers are less pleased than they should be.", fail: "He lives until the ambulance, whose driver had heard the list and did not hurry."}
      - {name: Listen behind the voice, skill: technology, pass: "There is a page turning, and a pencil. Somebody is choosing.", fail: "There is breathing, from a great many mouths, and the Hero hums it for an hour."}
meetings:
  - title: The needles
    place: {name: The Transmitter Shack, about: "A concrete hut under the mast, where the snow melts in a ring."}
    clue: The station's engineer has been buying wire cutters, and sleeping at $place.
    read: >-
      Every cable in the room has been cut, and the ends tied back. The valves are glowing anyway. Someone in overalls, who has
      not heard you come in, is watching a needle swing to and fro, like a thing being breathed on.
    text: >-
      $witness reads lips and writes on a pad. The power is coming in through the aerial, from the listeners, and rises with their
      number. One name failed, in the second week, when a storm had the lines down and only a dozen heard it. The voice is live,
      from a real microphone. A retraction in the same voice, to the same audience, ought to work as well as the naming.
    checks:
      - {name: Build a jammer, skill: technology, pass: "It fits in a lunch box, and makes a quiet place ten paces wide.", fail: "It works, but only while somebody sings into it."}
      - {name: Compare the log with the staff rota, skill: knowledge, pass: "It began on the night that the night announcer was given notice.", fail: "Three people had keys. The party must try them all."}
  - title: Learning to sign
    place: {name: The County School for the Deaf, about: "A brick school outside town, where nobody has died."}
    clue: The engineer has been driving the named out to $place, and some have lasted for days.
    read: >-
      It is the first place that you have been where no radio is playing. Children are chasing each other in silence. In the
      gymnasium, four grown people lie on mats with wax in their ears, and someone with a soldering burn on one thumb is chalking
      up how long each has lived.
    text: >-
      $witness has found that the named are safe among people who do not expect them to die. It fails when a relative visits. The
      engineer knows that the broadcast is made by one of the staff, with a studio key, and that it feeds on belief. If the town
      were to see one of the named alive after midnight, it might never work again.
    checks:
      - {name: Learn enough signs, skill: knowledge, steps: -1, pass: "The party can talk without being overheard by anything that lives in sound.", fail: "The party learns run, and wrong, and a word that makes the children laugh."}
      - {name: Turn away a visiting mother, skill: influence, pass: "She goes, and leaves the black dress that she had brought to show him.", fail: "She gets as far as the window, and a beam comes down in the gymnasium."}
parleys:
  - title: The directory
    place: {name: The Wagon Wheel Motel, about: "Twelve cabins, with a mattress nailed over the window of the last."}
    clue: A guest at $place has been heard through the wall, practising how to pronounce everybody.
    read: >-
      Somebody is reading the telephone book aloud, with a stopwatch, and has got as far as the Hendersons. There is a jug of
      water and a tin of throat sweets. Some children's names have been added in the margins, in pencil, since they have no
      telephones.
    text: >-
      $agent can do it in three hours and ten minutes. The agent plays a recording of the town asleep, all humming one note, and
      points out that some of them will move house one day. If the humming stops, the Society has no further interest. The agent
      does not believe that people can be got to stop believing a thing that has been true sixty times.
    checks:
      - {name: Wager on one survivor, skill: influence, pass: "If any of the named sees midnight, the agent will leave the book shut.", fail: "The agent agrees, on condition that the Heroes go in at the end of the list."}
      - {name: Listen to the recording, skill: technology, pass: "The note falters whenever somebody in the town laughs.", fail: "The Hero wakes up twenty minutes later, humming."}
  - title: Audience research
    place: {name: The Telephone Exchange, about: "A room of plugs and cords, where the operators have been sent home."}
    clue: Every house has had a call from $place, asking who lives there and whether they listen.
    read: >-
      One person is working the whole switchboard, and thanking a little boy for being so helpful. On the wall is a street plan,
      stuck with black pins. There are fourteen white ones. On a line that is not plugged in to anything, a lamp keeps lighting.
    text: >-
      $agent is looking for anyone who can be spared, and has found fourteen. The lamp is the thing itself, which has learned of
      the plan and rings to say that it would not mind. Six thousand at once might be enough to let it do without a radio. The
      agent has been refusing to pick up.
    checks:
      - {name: Take the call, skill: influence, steps: 1, pass: "It gloats, in the voices of the sixty, and the agent hears. The plan is put off.", fail: "It says the Hero's name, just once, to try it."}
      - {name: Trace the line, skill: technology, pass: "It comes from the announcer's chair, whether or not anyone is in it.", fail: "Every telephone in town rings, and the party had better leave."}
fights:
  - title: Making sure
    place: {name: The Drive-In, about: "A field of speaker posts before a blank screen, where people park to listen together."}
    clue: Some listeners have formed a club, which meets at $place and does not like the programme to be wrong.
    read: >-
      The cars are drawn up in a ring with their lamps on. In the middle is an old lady in a bath chair, who was named yesterday
      and has not obliged. A man in a bowling shirt explains that if it misses one, it might take somebody else. He has brought a
      tyre iron.
    text: >-
      The club has seen to fourteen of the sixty. They are ordinary people, and it is a relief to some of them to be stopped.
      Their secretary gets the list an hour early, by telephone, in return for telling the announcer how much everyone enjoys the
      show.
    maps: [ruin, forest-clearing]
    foes:
      - {like: Cultist, name: Club Member, attack: Tyre iron, icon: baseball-bat, abilities: [Taking one for the team]}
      - {like: Angry Mob, name: Regular Listeners, attack: Jacks and bottles, abilities: [Road flares]}
    tactics: The members go for the loudest doubter. The listeners hang back and throw things until they see who is winning.
  - title: All sets
    place: {name: Hubbard's Radio and Television, about: "A showroom and stockroom, with two hundred sets and no customers."}
    clue: People have been handing in their radios at $place, and the owner has not come out since Friday.
    read: >-
      They are stacked to the ceiling with their plugs cut off. One dial lights, and then they all do. The hiss gathers in the
      middle of the floor into something like a man made of sleet, and it asks, in the voice of a dead cook, whether you are
      sitting comfortably.
    text: >-
      The sixty are kept in the static, and are sent out on errands. Each is itself for a moment as it breaks up, and says the
      same thing, that it is dark in there and someone is still reading. The owner is in the cellar with a pillow round his head,
      alive.
    maps: [warehouse]
    foes:
      - {like: Stray Echo, name: Snow Man, attack: Burst of static, icon: static, abilities: [Playback]}
      - {like: Poltergeist, name: Interference, attack: Flying valves, icon: radio-tower, abilities: [Full volume]}
    tactics: The snow men come out of whichever set is nearest a Hero. The interference keeps high and throws the stock.
  - title: Plots in advance
    place: {name: Fairview Memorial Park, about: "A lawn cemetery, where the graves are now dug before breakfast."}
    clue: The undertaker has opened graves at $place for tomorrow's names, and there is one for each of the party.
    read: >-
      The holes are neat, and the right lengths. A loudspeaker on a pole is playing organ music. It breaks off for an
      announcement, and all across the new part of the lawn the turf begins to lift, in time with the words.
    text: >-
      The thing has noticed the party and is using what it has. The dead move only while the loudspeaker talks, and have a hum in
      their chests. The undertaker's order for the graves is on station notepaper, and is dated before the broadcast.
    maps: [graveyard]
    foes:
      - {like: Zombie, name: Late Listener}
      - {like: Banshee, name: Public Address, attack: Live wire, icon: megaphone, abilities: [Announcement, Test tone]}
    tactics: The dead herd the Heroes toward the open graves, while the voice deafens anyone who keeps apart.
twists:
  - title: Requests
    place: {name: Box Nine, about: "The back room of the post office, where the station's mail has outgrown its pigeonhole."}
    clue: The station gets four sacks of post a day at $place, and none of it is signed.
    read: >-
      They are on lilac paper, and on pages from school books. Each has one name on it. Some give reasons, such as a fence, or a
      will, or the way he eats. You begin to recognise the handwriting from the menu at the diner and the notice outside the
      church.
    text: >-
      Since the first week $villain has only read out what was sent in, and thinks of it as public service. Nearly everybody has
      written. That is why they believe so hard, and why nobody helps. The card that named $ally is here, from a neighbour who
      wanted the parking space. People might let go of the programme sooner than have these read.
    checks:
      - {name: Sort the sacks, skill: observation, pass: "The party can match any card to its sender, and has one from the chief of police.", fail: "It takes hours, and there is a card for a Hero, from someone who had seemed friendly."}
    secret: The names are sent in by the townspeople. Nearly everyone has asked for somebody's death, and listens to hear it granted.
    hints:
      - The post office has sold out of plain postcards three times this month.
      - At every funeral there is one mourner who cannot stop looking pleased, and then is sick.
    ending: >-
      The microphone is open and the town is listening. The party can read out who sent each card, which ends the programme and
      the town, or ask everyone to take their own back unread. The second needs them all. $agent stands by with the directory.
    thread: One sack of requests from $timeline was forwarded to the network, and a producer thinks that it has possibilities.
  - title: The first name
    place: {name: The Announcer's Rooms, about: "A rented room over the hardware store, with the milk not taken in for a month."}
    clue: There has been a smell on the stairs at $place, though the tenant goes to work every night.
    read: >-
      The blind is down. Someone is sitting in the armchair, facing the radio, and has been for about a month. On the arm of the
      chair is a script for the very first programme. There is one name on it, and it is the same as the name on the door.
    text: >-
      It was no joke. $villain read out that name, to see whether anyone would ring, and nobody did. What goes to work is the
      voice, in a body made of listening. It reads other names because that is the only time it feels heard. In the wastebasket is
      one fan letter, never opened, from a child with earache who liked the weather reports.
    checks:
      - {name: Find the letter's writer, skill: influence, pass: "She is nine, and will ring the studio if someone dials for her.", fail: "Her parents shut the door. A Hero will have to read it out."}
    secret: The announcer was the first to be named, and has been dead for a month. Nobody noticed, and the voice went on.
    hints:
      - The night announcer leaves no footprints in the snow of the station yard, only a fine pattern like cloth.
      - The town has buried sixty of the named, but the programme's own count has always been one higher.
    ending: >-
      Beaten, the voice can be let fade, taking the sixty with it into silence. Or it can be given its one caller, and asked to
      sign off properly, unsaying today's names. That means leaving it on the air for three more minutes, with the network joined,
      and $agent will try to prevent it.
    thread: On clear nights the Chronoline picks up a warm voice from $timeline, giving the weather for places where the party is about to go.
finales:
  - title: On the air
    place: {name: Studio B, about: "A padded room with a clock, a chair and a red lamp."}
    clue: The line to the network is being tested at $place, and goes live at three.
    read: >-
      The red lamp is on. Through the glass you see a cardigan, a glass of water and a pile of directories from every city in the
      country. The head turns. Where the mouth should be is a little square of brown cloth, and it says that we have some guests
      in the studio.
    text: >-
      $villain describes the fight for the listeners as it goes, a moment ahead, and always to the party's harm. A Hero who does
      something other than what was announced has +2, and the whole town hears the programme be wrong. The network joins as the
      fight ends, and the microphone is still live.
    maps: [laboratory]
    foes:
      - {like: Stray Echo, name: Snow Man, attack: Burst of static, icon: static, abilities: [Playback]}
      - {like: Cultist, name: Club Member, attack: Tyre iron, icon: baseball-bat, abilities: [Taking one for the team]}
    tactics: The announcer stays by the desk and lashes out with the cables. The others keep the party from the microphone.
    goal: defeat-leader
  - title: Outside broadcast
    place: {name: The Grain Elevator Roof, about: "The highest roofs in the county, where a new aerial has been raised."}
    clue: For the national programme, a microphone has been carried up to $place, under the open sky.
    read: >-
      The whole town is parked below with its lamps off and its radios on. Blue fire crawls on the guy wires. At the foot of the
      aerial a small figure stands with one hand cupped to an ear, and the clouds overhead have drawn into rings, like the grille
      of a speaker.
    text: >-
      $villain is counting down to the network, and is happier than ever before. The thing in the static is leaning very close.
      When the announcer falls, the aerial can be toppled or used, and everyone below can see for themselves who is still
      standing.
    maps: [rooftops]
    foes:
      - {like: Poltergeist, name: Interference, attack: Flying valves, icon: radio-tower, abilities: [Full volume]}
      - {like: Stray Echo, name: Snow Man, attack: Burst of static, icon: static, abilities: [Playback]}
    tactics: The announcer makes the wet roof live, and the snow men drive the Heroes on to it.
clues:
  - The voice at three says "good morning, neighbours" with the same small cough as $villain.
  - Nobody has died who was not expected to by at least a hundred people.
  - The programme has never named anyone who is not in the telephone book or known to somebody who is.
handout:
  title: From the programme listings
  text: >-
    10.00 Farm prices. 10.30 Dance time. 11.55 A thought for the day. 12.00 Close down. **3.00 The Names.** *This newspaper did
    not set the line above, and has been unable to remove it. We are told that tomorrow's is a longer edition.*
complications:
  - A Hero's fillings, armour or implants begin picking up the station, faintly.
  - A life insurance salesman, ruined and drunk, has decided to stay close to the party.
  - Two people in town have the same name, and each is trying to make sure that it meant the other.
treasure:
  - {name: A pair of wax earplugs, about: "No spoken curse, order or prophecy applies to whoever is wearing them."}
  - {name: A valve that stays warm, about: "Held to the ear, it repeats the last thing that was said about its holder."}
  - {name: A studio cough button, about: "Pressing it takes the last five words that anyone said out of the air. It has three presses left."}
