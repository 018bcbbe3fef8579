manners:
  - Answers every question with a smaller question
  - Eats constantly, and offers none of it
  - Speaks so softly that everyone leans in
  - Laughs a beat too late
  - Counts things aloud when nervous
  - Calls everyone by the wrong name, confidently
  - Never sits, and never stands with the back to a door
  - Finishes other people's sentences, wrongly
  - Is unfailingly polite, most of all when angry
  - Writes down whatever is promised, and has it initialled
  - Whistles the same four notes while thinking
  - Tells long stories that turn out to be warnings
  - Cleans something throughout any conversation
  - Bets on everything, and pays up at once
  - Apologises before saying anything true
  - Stands a little too close
  - Quotes a grandmother who seems to have been a criminal
  - Is always just about to leave
  - Repeats the last word spoken, as if tasting it
  - Hands people things to hold, and forgets them
  - Is cheerful about bad news and suspicious of good
  - Talks to the smallest person present
  - Yawns when frightened
  - Corrects small mistakes and lets large ones pass
  - Gives everything a mark out of ten
  - Speaks in short lists, on the fingers
  - Has a cold, and a theory about who is to blame
  - Lies badly, and knows it
  - Leaves long silences, and enjoys them
  - Swears by a different saint each time
  - Sketches whoever is talking
  - Asks after everyone's family, and remembers the answers
  - Mutters the honest version under each remark
  - Shakes hands on arriving, on leaving, and at points between
  - Takes every figure of speech at its word
  - Is delighted by any competence, even an enemy's
patrons:
  - {role: The Guild's mission handler, wants: "Everyone back through the rift, and a report short enough to read", notes: "Has lost a party before, and checks each Hero's kit while pretending not to.", icon: compass}
  - {role: The Guild's senior cartographer, wants: A map that will stay the same for a week, notes: "Has never been on a mission, and asks what each place smelled like.", icon: treasure-map}
  - {role: The Guild's night dispatcher, wants: To beat the Society to a timeline just once without help from luck, notes: "Used to work for the Society, and still knows its forms by number.", icon: hourglass}
agents:
  - {role: Field officer of the Preservation Society, wants: "The record restored to the letter, whoever is standing on it", notes: "Keeps any bargain exactly. Would rather win an argument than a fight, and leaves by rift when losing either.", icon: spy}
  - {role: Assessor for the Preservation Society, wants: One clean result before a review that is going badly, notes: "Is beginning to doubt the work, and hates anyone who notices. Leaves by rift rather than be taken.", icon: magnifying-glass}
  - {role: Corrector for the Preservation Society, wants: To spare other timelines what happened to a home that no longer exists, notes: "Remembers the name of everyone erased. Never threatens, and leaves by rift once there is no more to say.", icon: pocket-watch}
complications:
  - The Chronoline loses its signal, and for an hour gives advice meant for a different party.
  - A local recognises one of the Heroes, warmly, from something that they have not done yet.
  - The last ten seconds happen again, and only one Hero notices.
  - Something small that the party brought has been copied, and is already the fashion.
  - A Society intern has been left behind without a way home, and follows the party at a hopeful distance.
  - The rift home has drifted, and now opens somewhere very public.
ambushes:
  - title: Served with notice
    place: {name: The Society's Field Depot, about: "A rented storehouse, grey inside, with everything in it labelled."}
    clue: Grey crates that were not made in this century are being carried into $place.
    read: >-
      Everything here has a label, including the floor. A row of lamps comes on, one after another, and a voice begins reading out
      your names, with the dates on which you are expected to stop.
    text: >-
      The staff of $agent have orders to hold the party until history is back on course. Their files are in the open, and whoever
      takes a minute over them afterward finds any one clue that the party has missed.
    maps: [warehouse]
    foes: [{like: Society Constable}, {like: Society Surveyor}, {like: Society Intern}]
    tactics: The surveyors pin the quickest Hero, the constables move the rest along, and the interns get in the way.
  - title: A correction in the road
    place: {name: The Stopped Street, about: "A street in which the Society has halted time, to work undisturbed."}
    clue: Nobody who has gone into $place since noon has come out, and the birds over it are not moving.
    read: >-
      A dropped cup hangs in the air, with its spill around it like a glass flower. People stand in mid-stride. Only the figures in
      grey are moving, going from face to face with a list, and now they have all turned to look at you.
    text: >-
      The staff of $agent are looking for everyone who has spoken to the party, to take the last day out of their heads. Time starts
      again when they are beaten. Their list is thorough, and holds any one clue that the party has missed.
    maps: [street]
    foes: [{like: Society Field Agent}, {like: Society Clerk}, {like: Society Intern}]
    tactics: The agents advance in step while the clerk keeps behind them. They withdraw in good order if it goes badly.
contacts:
  - >-
    **A word from home.** $contact has been asking around on behalf of $hero, and gets a message through on the Chronoline. Give the
    party any one clue that they lack. The favour will be remembered, and mentioned.
  - >-
    **A familiar face.** Someone here is the very image of $contact, and is in fact this timeline's version. They take to $hero
    without knowing why, and will share any one clue or carry one message.
  - >-
    **A parcel.** $hero finds that $contact has slipped something into the party's kit, with a note that says only "you will know
    when". Let the player say what it is, once tonight, for +2 to a roll.
  - >-
    **Been here before.** $hero sees the initials of $contact scratched somewhere out of the way, years old. Behind them is a way in
    or out that nobody here knows of. Ask the player what their contact could have been doing in this world.
  - >-
    **An errand.** Before the party left, $contact asked $hero to bring back one small thing that is made only here. It is in plain
    view now, and belongs to somebody. Coming home with it earns a favour.
  - >-
    **A bad line.** $contact calls $hero on the Chronoline, to say that the Society has been round with questions and was told
    nothing. The questions give away what the Society means to do here.
  - >-
    **A name that opens doors.** Someone here owes $contact a debt from another world, and recognises a turn of phrase that $hero has
    picked up. They will vouch for the party once, which passes one check of Influence.
  - >-
    **Good advice.** This is just the fix that $contact once warned $hero about. Ask the player what the advice was. Whoever follows
    it may roll one failed check again.
guests:
  - >-
    **A face in the crowd.** $guest is here, caught up in the flux, and knows the party at once. For a lift home and a
    hand with their own affairs, they will share any one clue.
  - >-
    **Company.** $guest has followed the party through the rift, for reasons of their own. They have kept their eyes open, and know
    any one clue, but the Society has seen them, and they will need getting home.
  - >-
    **An old acquaintance.** $guest turns up here, having been questioned by the Society about the party and let go too easily.
    They overheard any one clue. They are also, without knowing it, being followed.
threads:
  - >-
    **Unfinished business.** Among the papers of $villain is a letter in a Society cipher, which has nothing to do with this
    timeline and everything to do with another matter: $thread
  - >-
    **Unfinished business.** Before leaving, $agent offers a trade, a night's silence in the Guild's report for what the Society
    knows about this: $thread
monsters:
  - The flux has dragged in something that does not belong here, and $villain has found a use for it. The $monster fights on the villain's side.
  - $villain has been keeping something back. The $monster came through a tear in the timeline, and has been fed ever since.
havens:
  - There is time to bind wounds before the end, and the Guild keeps a door open at $haven.
