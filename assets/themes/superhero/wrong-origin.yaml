titles: [Keep Off the Grass, The Meteor Missed, With Great Power Comes a Fine]
timeline:
  names: [Beacon City, Port Valiant, Fairview Heights]
  setting: A bright, big-hearted city, lately the tidiest and most frightened on Earth
  technology: 1
  magic: 1
  security: 3
briefing: >-
  Last spring a meteor should have struck a kindly school caretaker in $timeline, and made the greatest hero of the age. It hit
  somebody else. The city now has an invincible masked guardian called the Ordinance, who throws badly parked cars into the sea and
  has never rescued anyone. The dam bursts on Saturday, and that is not against any bylaw. The Preservation Society is sending
  another meteor. Find who is under the mask, and get the power to someone who will use it.
change: >-
  $villain, secretary of a residents' association, ordered the caretaker off the grass one second before the meteor landed, and was
  standing on the spot. Thirty years of unanswered letters of complaint are now being dealt with personally.
society: >-
  $agent has steered a second meteor at the caretaker. To be sure of hitting, it is four hundred times the size of the first, and
  it arrives on Saturday morning, during the school fair.
bonus: The power changes hands, and the second meteor hits nothing
ally:
  role: School caretaker
  wants: To help, if it is no trouble
  faction: Maple Street School
  notes: Keeps running toward disasters and arriving with only a mop. Has broken four ribs this year, and apologised each time.
  icon: broom
witness:
  role: Clerk of the complaints desk
  wants: To have answered just one of those letters
  faction: City Hall
  notes: Knew the handwriting on the first penalty notice at once, and has been hiding in the stationery cupboard since.
  icon: envelope
villain:
  role: Secretary of the Laburnum Avenue Residents' Association
  wants: For people to do as they are asked, the first time
  faction: The Residents' Association
  notes: Can lift a ship, and has broken only one rule, by standing on that grass. Wears the meteor's core on a lanyard, with a laminated card.
  icon: whistle
boss: {like: Fallen Paragon, attack: Wagging finger, icon: whistle, abilities: [Whistle blast, Withering look, Final notice]}
openings:
  - title: No stopping at any time
    place: {name: Liberty Avenue, about: "The city's main street, where everybody walks on the left."}
    read: >-
      A bus has broken down on a yellow line. There is a crack like thunder, a streak of beige, and the bus is on top of a
      skyscraper with a ticket on its windscreen. It begins to tip. The only person who runs toward it is carrying a bucket.
    text: >-
      There are twenty people aboard, and the Ordinance has gone to see about a hedge. The runner is $ally, who will take the
      stairs if nobody has a better way. Afterward the caretaker tells of nearly being hit by a meteor, and of how lucky it was that
      somebody shouted. It was dark, and the caretaker never saw who.
    checks:
      - {name: Balance the bus, skill: athletics, pass: "Everyone climbs out, and the city sees its first rescue in a year.", fail: "Everyone climbs out, and the bus lands on a flower bed. The party is now wanted."}
      - {name: Read the ticket, skill: observation, pass: "It is written on the back of the minutes of a residents' meeting.", fail: "It is for the party too, for loitering."}
  - title: A cat up a tree
    place: {name: Meteor Park, about: "A perfect lawn with a crater in it, and a sign on the crater."}
    read: >-
      A crowd stands round the edge of a lawn, toes exactly at the border. In the middle a tree is on fire, and in the tree are a
      cat and the child who went up after it. A small sign says KEEP OFF THE GRASS. Everyone is looking fearfully at the sky.
    text: >-
      $ally takes a deep breath and steps on the grass. The party has about a minute to finish the rescue and hide everyone before
      the Ordinance passes over, repairs the lawn, and leaves. The caretaker was last told off on this very spot, on the night of the
      meteor, by a voice in the dark.
    checks:
      - {name: Leave no footprints, skill: sneak, pass: "The Ordinance is baffled, and the crowd has seen that it can be done.", fail: "The party's shoe sizes are posted on every lamp post."}
meetings:
  - title: Yours, disgusted
    place: {name: The Complaints Basement, about: "A room under City Hall where letters are kept until their writers die."}
    clue: The Ordinance is working through a list, and the same list is on file in $place.
    read: >-
      Mailbags rise to the ceiling. One whole wall is in the same green ink. A cupboard door opens an inch, and a voice asks whether
      you have an appointment, and whether you can fly.
    text: >-
      $witness has nine thousand letters from one address, and the Ordinance is avenging them in order. The clerk has also found a
      bylaw of 1890, under which anything that falls in a park is lost property. The Ordinance would have to hand in the meteor's
      core, if served with the form and made to hold still for it.
    checks:
      - {name: Fill in the form correctly, skill: knowledge, pass: "It is flawless, and will stop the Ordinance dead for a moment when it is shown.", fail: "It is in blue ink and should be in black. It will do, once its reader has been tired out."}
  - title: The naughty step
    place: {name: The Top of the Gasholder, about: "A high, windy place with no ladder, where offenders are left to think."}
    clue: People who annoy the Ordinance are put on $place, and one of them works for City Hall.
    read: >-
      Two hundred people are living up here, in huts made of confiscated trampolines. There are litterers, buskers, and a man who
      said "less" for "fewer". One prisoner sits apart, and has been given a desk and a great heap of letters to answer.
    text: >-
      $witness must reply to thirty years of complaints, and so knows exactly who the Ordinance is. The power is all in a stone on
      a lanyard, and passes to whoever is handed it. In law it is lost property, and its wearer would be mortified to hear so.
    checks:
      - {name: Get everyone down, skill: technology, pass: "The gas is let out, the holder sinks, and the party has two hundred friends.", fail: "Only the clerk can be got down, on a kite made of replies."}
parleys:
  - title: X marks the caretaker
    place: {name: The Maple Street Playground, about: "A schoolyard set out for a fair, with a new game painted on the tarmac."}
    clue: A volunteer has painted a very large target in $place, and wants the caretaker to run the stall in the middle.
    read: >-
      There is bunting, and a cake stand, and a second sun in the sky, quite small as yet. A helper in a paper hat is moving a
      folding chair a few inches at a time, and squinting upward.
    text: >-
      $agent points out that the caretaker will survive, and that the best heroes have something to avenge. The rock can be turned
      aside until an hour before it lands. The agent will do so on seeing $ally fly, and for no other reason.
    checks:
      - {name: Have the fair moved, skill: influence, pass: "The head teacher puts it off for a week, and the agent is annoyed but does not cheat.", fail: "The cakes have been made, and it goes ahead."}
      - {name: Check the agent's aim, skill: knowledge, steps: 1, pass: "It would hit the dam as well. The agent must correct it, which gains some hours.", fail: "The aim is excellent."}
  - title: Try, try again
    place: {name: The City Observatory, about: "A dome on a hill, with something bolted to the telescope."}
    clue: The caretaker keeps being sent odd parcels, postmarked from $place.
    read: >-
      A blackboard lists spiders, lightning, chemicals and a cursed ring, all crossed out. Under them is written BIGGER ROCK. Someone
      with a bandaged hand is at the eyepiece, working two little wheels, and saying "Left a bit."
    text: >-
      $agent has tried eleven ways of giving $ally powers, and the caretaker has handed each one in to the police. The agent was
      once saved by the hero who should be, and takes this personally. Getting the first stone back would do just as well, but the
      agent tried that, and was put on a roof.
    checks:
      - {name: Ask what was learned from that attempt, skill: influence, pass: "The Ordinance will not cross against a red light, even in a fight.", fail: "The agent does not wish to discuss the roof."}
fights:
  - title: The neighbourhood watch
    place: {name: Laburnum Avenue, about: "A street of identical hedges, where every curtain is moving."}
    clue: The Ordinance always flies home in the direction of $place.
    read: >-
      The lawns look ironed. As you pass the first gate, a dozen front doors open, and people come out in matching tabards. They have
      ray guns from the police evidence store, and a rota. One asks whether you are visiting someone.
    text: >-
      The neighbours joined out of fear and have come to enjoy it. They have never been told who the Ordinance is, but number nine
      has a hole in its roof with a neat hatch on it. The name on the bell is $villain.
    maps: [street]
    foes: [{like: Mob Enforcer, name: Watch Captain, attack: Croquet mallet, icon: binoculars}, {like: Matching Henchman, name: Concerned Residents}]
    tactics: They advance along the pavement and will not step on a lawn, even to save themselves.
  - title: Honest crooks
    place: {name: The Last Hideout, about: "A storm drain where the city's supervillains share one kettle."}
    clue: Every supervillain in town has been driven into $place, and they are said to be building something.
    read: >-
      Famous costumes hang on a line, darned. Their owners are huddled round a machine with a skull on it. One of them screams that
      the inspectors have come, and they all scramble for their masks.
    text: >-
      They calm down once beaten, and are rather grateful for a proper fight. The machine is a stone-magnet, which does not work,
      but their notes show that the Ordinance cannot keep anything that is proved to be someone else's. They will cause any
      diversion that is wanted, for old times' sake.
    maps: [sewer]
    foes: [{like: Madame Permafrost}, {like: The Fishmonger}, {like: Matching Henchman, name: Pooled Henchmen}]
    tactics: They are out of practice and announce each attack beforehand. They keep their voices down, because of the bylaw.
  - title: Works without a permit
    place: {name: The Dam Road, about: "The way across the top of the dam, with a crack in it that has been coned off."}
    clue: Engineers who tried to mend the dam have been stopped at $place, for making a noise.
    read: >-
      Water is squirting from the wall in a long, thin arc. A repair gang sits handcuffed beside its mixer. Between them and you is a
      line of special constables with sound meters, and one of them holds a finger to her lips.
    text: >-
      Freed, the gang can make the dam last until Saturday night, but after that it will need holding up by hand. The constables'
      orders come on the notepaper of a residents' association, and complain that the drilling can be heard in Laburnum Avenue.
    maps: [bridge]
    foes: [{like: Police Officer, name: Special Constable}, {like: Getaway Kid, name: Junior Prefect}]
    tactics: The constables go for the loudest Hero, and the prefects confiscate things and run off with them.
twists:
  - title: The caretaker stepped aside
    place: {name: The Boiler Room Locker, about: "Where the caretaker keeps a flask, a radio and a parcel."}
    clue: Something bright red is sticking out of $place at the school.
    read: >-
      It is a cape, beautifully sewn, and never worn. With it is a letter from a grateful future, thanking the wearer for fifty
      years without a day off, a friend, or a meal finished. The postmark is a week before the meteor.
    text: >-
      $ally knew, went to the park meaning to do it, and was so thankful to be shouted at that moving took no thought. All the
      running toward fires since has been shame. The caretaker will take the stone if asked, and dreads it. Nothing says that one
      person must have it all the time.
    checks:
      - {name: Suggest a rota, skill: influence, pass: "The caretaker lights up, and can name six good people at once.", fail: "The caretaker says that it would not be fair on the others, and tries on the cape."}
    secret: $ally was warned of the meteor and of the lonely life that follows, and was glad to get out of the way.
    hints:
      - The caretaker made a will, and found a home for a budgerigar, in the week before the meteor.
      - On that night someone stood on the grass for two hours, looking up, in just the right place.
    ending: >-
      The dam is going, and someone must take the stone now. $ally will, for today. Whether it is for life, or is passed round
      with the weekends off, depends on the party. $agent need only ever see one costume.
    thread: Seven people in $timeline are sharing one cape, and a reporter has noticed that it keeps changing height.
  - title: Letter number one
    place: {name: The Mayor's Safe, about: "A strongbox behind a portrait, holding one letter in green ink."}
    clue: The very first letter of complaint is missing from the files, and was signed out to $place.
    read: >-
      It is thirty years old, and quite unlike the rest, being friendly. The writer is a young engineer, who is sure that there has
      been some mistake, but the concrete in the new dam seems to be half sand. Across it a mayor has written, "Crank. Ignore all."
    text: >-
      $villain was right, and lost a career for it, and shrank to hedges and parking. The Ordinance has left this one complaint to
      the last on purpose, and means to let the dam go so that the city will have to say so. The mayor is the same mayor.
    checks:
      - {name: Get a reply out of the mayor, skill: influence, steps: 1, pass: "It is signed, and begins, 'You were right.'", fail: "The party has only the letter, and must make the apology itself."}
    secret: $villain reported the dam's fault thirty years ago, was ruined for it, and intends to let it burst.
    hints:
      - The Ordinance hovers over the dam for a while each evening, and does nothing.
      - The mayor is the only person in town who has not had a ticket, and looks worse every day.
    ending: >-
      $ally can hold up the dam, but only $villain knows where to push, and will say so in return for an answer to that letter.
      The record keeps the mayor in office for ten more years, with a statue. $agent would like that left alone.
    thread: The firm that built the dam in $timeline has been pouring concrete in other timelines, one of them under the Guild.
finales:
  - title: Annual general meeting
    place: {name: The Association's Hall, about: "A former chapel with stacking chairs, where attendance is now compulsory."}
    clue: The Ordinance never misses the residents' meeting at $place.
    read: >-
      Three hundred people are sitting up very straight. On the platform, a masked figure in a beige cape is hovering behind a
      trestle table, and has reached item forty, wind chimes. It asks whether there is any other business, in a tone that expects none.
    text: >-
      $villain is bound to let the party speak for three minutes, and will time it. The hall is then cleared in an orderly way for
      the fight. Once beaten, the secretary takes off the lanyard and asks for a receipt. Far off, a siren starts at the dam.
    maps: [temple]
    foes: [{like: Mob Enforcer, name: Steward, attack: Stacking chair, icon: binoculars}, {like: Matching Henchman, name: The Subcommittee}]
    tactics: The Ordinance gives each Hero one warning before hitting them, and puts back any furniture that is knocked over.
    goal: defeat-leader
  - title: No ball games
    place: {name: The Roof of City Hall, about: "A flat expanse of lead, on which the Ordinance stacks confiscated things."}
    clue: Anyone who breaks enough rules at once on $place is certain to be attended to.
    read: >-
      You stand among ten thousand footballs, with the whole city below. A beige dot rises from the suburbs, stops at a red light,
      and comes on. It pulls up in front of you with a bang that sets off every car alarm, and gets out a pad.
    text: >-
      Ask each player which rule they are breaking. $villain is so provoked as to forget the volume of the whistle, and being told
      of that is a worse blow than any punch. The lanyard has a safety catch, as the regulations require, and comes off when its wearer is down.
    maps: [rooftops]
    foes: [{like: Police Officer, name: Special Constable}, {like: Getaway Kid, name: Junior Prefect}]
    tactics: The Ordinance deals with offences in the order committed. The constables come up the stairs and wait to be told what to do.
    goal: defeat-leader
clues:
  - $villain has written to the newspaper every day for thirty years, and stopped on the night of the meteor.
  - The Ordinance is never seen on Tuesday between seven and eight, which is when the bins go out in one suburb.
  - The power is in a stone and not in the person. The Ordinance once took it off to go through a metal detector.
handout:
  title: Polite notice
  text: >-
    It has come to my attention that **some people** are still whistling. You know who you are, and so do I, as I can hear through
    walls. Cars may be collected from the harbour at low tide. *I should not have to keep saying this.* The Ordinance.
complications:
  - A Hero's weapon needs a licence, which can be had only from an office that is now on top of a mountain.
  - A child in a home-made cape has decided to be the party's sidekick, and has brought sandwiches.
  - A car that was thrown into orbit last month is coming down.
treasure:
  - {name: A crumb of meteor, about: "Whoever swallows it can fly for one minute, and should keep count."}
  - {name: A pad of penalty notices, about: "Anyone who is handed one must stop and read it through. Nine are left."}
  - {name: A caretaker's mop, about: "It has been to every disaster for a year without a scratch, and will prop up anything for a count of ten."}
