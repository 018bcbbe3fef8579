timeline:
  name: Brasswater
  setting: Canal city of clockwork and fog, 1888
  ratings: [{name: Technology, value: 1}, {name: Magic, value: 2}, {name: Security, value: 1}]
  notes: Here the tides are wound by hand from the Tide Clock. Whenever it skips, a street forgets a day.

npcs:
  - id: sample-ibbotson
    name: Quartermaster Ibbotson
    role: The Guild's fixer
    faction: The Guild
    wants: Everyone home, and the missing Chronoline back on its hook
    manner: Haggles for sport, and is hurt if nobody haggles back
    notes: Gives the briefing. Adds a quarter to the fee for anyone who makes him laugh.
    icon: compass
    shorthand: +2/12/10
  - id: sample-pip
    name: Pip Tallis
    role: Lamplighter, aged eleven
    faction: The Low Quarter
    wants: To reach Wednesday, which is her birthday
    manner: Says what is about to happen, just before it does
    notes: Remembers every Tuesday, because she oiled the mainspring on Monday and has not washed since. Lives in Eel Street.
    icon: old-lantern
    shorthand: +0/13/4
  - id: sample-sedge
    name: Mother Sedge
    role: Witch of the tollhouse
    faction: The causeway goblins
    wants: To go on being paid the same purse every morning
    manner: Looks at people's feet while she talks to them
    notes: She is the witch in the fight at @The Causeway. Beaten or outbid, she admits that @Odile Varga pays her to keep the road shut.
    icon: witch-face
    creature: bestiary-hedge-witch
  - id: sample-quill
    name: Supervisor Quill
    role: The Society's officer in charge
    faction: The Preservation Society
    wants: Wednesday, exactly as recorded
    manner: Corrects small mistakes, gently, in red ink
    notes: Has read the list of the drowned four times, and can no longer eat. Will sign any ending that he can honestly file.
    icon: quill-ink
    creature: bestiary-supervisor-quill
  - id: sample-odile
    name: Odile Varga
    role: The missing clockmaker
    faction: The Low Quarter
    wants: One more day, and then one more
    manner: Has not slept for five Tuesdays, and finishes her sentences in figures
    notes: Took the mainspring herself, and has it in a cello case at @The Drowned Opera. Gives it up only for a better plan.
    icon: pocket-watch
    shorthand: +1/11/8

places:
  - {id: sample-square, name: Escapement Square, notes: "Fog, fish stalls, and the Tide Clock standing over it all with its hands at noon."}
  - {id: sample-causeway, name: The Causeway, notes: "The only road to the opera, with a tollhouse on it and a great many left boots."}
  - {id: sample-tearoom, name: The Halcyon Tea Rooms, notes: "A glass pavilion on the Grand Canal. The Society has taken every table."}
  - {id: sample-opera, name: The Drowned Opera, notes: "Abandoned to the water years ago. Eels live in the orchestra pit."}
  - {id: sample-clock, name: The Tide Clock, notes: "Four hundred tons of brass that tell the sea when to come in."}

mission:
  intended: Tricky
  name: The Clockmaker's Last Tuesday
  briefing: >-
    Brasswater has lived through the same Tuesday four times. Someone has taken the mainspring of @The Tide Clock, and its maker,
    @Odile Varga, has not been seen since. Each time the day repeats, another street drops off our maps. Our surveyor went in on
    the second Tuesday and came back without her Chronoline or her left boot.


    Find Varga, bring back the spring, and let the city reach Wednesday. The Preservation Society wants the same thing, which
    worries us.
  secrets: >-
    **What changed.** @Odile Varga worked out that Wednesday's spring tide will break the sea wall and drown the Low Quarter.
    Nobody would listen, so she took the mainspring, and Wednesday cannot come.


    **What the Society wants.** The flood is in the record. @Supervisor Quill is to put the spring back and see that all three
    thousand are at home for it.


    **The way out.** Fitted backward, the spring would send the tide *out* on Wednesday. It takes two pairs of hands, at the top of
    the clock, with the Society coming up the stairs.
  cast: [sample-ibbotson]
  pay: {bonus_for: The Low Quarter stays dry}
  last_key: 16
  scenes:
    - key: 1
      title: Tuesday again
      place: sample-square
      npcs: [sample-pip]
      text: >-
        > You step out of the rift into fog and the smell of eels. A small girl with a long pole looks up, sighs, and says, "Three
        steps to the left, please." High overhead something snaps, and a bell the size of a cottage begins to fall toward a crowded
        fish market.


        The bell falls at noon every Tuesday, and @Pip Tallis has been moving people out from under it one at a time. There are
        nine left. Let each Hero save some in their own way.


        Afterward she explains that nobody else remembers, and that Candle Street was there yesterday. The door of @The Tide Clock
        is across the square, behind two lock-keepers.


        **The way on.** Everything points to @The Drowned Opera, and the only road there is @The Causeway.
      checks:
        - name: Clear the market
          skill: athletics
          target: 11S
          notes: "Failure: everyone lives, but the Hero is under a ton of eels, and smells of it all night."
        - name: Talk past the lock-keepers
          skill: influence
          target: 11S
          rating: Security
          notes: "Failure: Pip knows a window, and the Society hears that the Guild is in town."
        - name: Read the scratches in the clock tower
          skill: observation
          target: 11C
          notes: "One success: it was opened with its own key. Three: the mud on the stair is from the opera."
      handouts:
        - title: The Brasswater Courant, Tuesday
          text: >-
            **SEA WALL "SOUNDER THAN EVER", SAYS CANAL BOARD.** A clockmaker who interrupted last night's dinner with a sheet of
            figures was shown out. Tomorrow's spring tide will be the highest for a century, and a fine view may be had from the
            Low Quarter.
    - key: 2
      title: The Tollhouse
      place: sample-causeway
      npcs: [sample-sedge]
      text: >-
        > The road runs out over grey water to a tollhouse, whose eaves are hung with boots. A troll unfolds itself from beside the
        bridge. From an upper window a cracked voice calls that the toll is one boot each, and that the road is shut anyway.


        @Mother Sedge is paid each morning to let nobody by, and takes the boots so that they will not try again. Something large
        is snoring in the strongroom, and a quiet party need not meet it.


        The surveyor's Chronoline is in there too, in the forty-first boot. Its last entry is a voice saying, "She isn't hiding from us. She's *counting*."


        **The way on.** As the party leaves, a launch draws up with an invitation to @The Halcyon Tea Rooms.
      treasure:
        - name: The surveyor's Chronoline
          tn: 9
          worth: 500
          notes: Guild issue, cracked, and smelling of boot. The Guild pays a reward for its return.
      rest: breather
    - key: 3
      title: Tea with the Society
      place: sample-tearoom
      npcs: [sample-quill]
      text: >-
        > Every table is taken by people in grey, and none of them is drinking. A thin man rises, and pulls out exactly as many
        chairs as there are of you. Beside his untouched cake lies a ledger, with a very long list of names in it.


        @Supervisor Quill proposes a bargain: tell him where the clockmaker is, and the Guild may have the credit. He will not say
        what Wednesday brings. The ledger lists everyone in the Low Quarter, and @Pip Tallis is on the ninth page.


        If the party refuses, or takes the ledger, he regrets it and nods to his launch. The Guild's runabout is at the steps.
        If they agree, he follows them at a distance, and knows their plan in the last scene.


        **The way on.** Down the Grand Canal, to @The Drowned Opera.
      checks:
        - name: Read the ledger upside down
          skill: sneak
          target: 13S
          notes: "Success: every name has the same date and the word \"water\". Failure: he turns it round for them, and watches their faces."
        - name: Find out what troubles him
          skill: influence
          target: 13C
          notes: "One success: he hates this one. Three: he would sign any ending that he could honestly file."
      chase:
        name: Down the Grand Canal
        heroes_flee: true
        range: 2
        mph: 30
        rivals: [{vehicle: {name: Society launch}, crew: Society agent +3/13/10, gunners: 1}]
        obstacles:
          - {name: a closing lock gate, tn: 13, damage: 2d6}
          - {name: the floating market, tn: 11, damage: d4}
    - key: 4
      title: Four Tuesdays too many
      place: sample-opera
      text: >-
        > The roof is gone, and chalk figures cover what is left of the walls. Moths drift between the columns, and where one
        settles, the stone under it is briefly new. Then some people step out of the shadows ahead, wearing your faces, and looking
        as if they have been here for days.


        So near the spring, the worn-out Tuesdays have come loose. The echoes are the party as it might have come on those other
        days, and each thinks that the Heroes are the copies. Have them say things that the players have said tonight.


        **The way on.** When it is over, a trapdoor opens, and a tired voice asks whether anyone there can do long division.
      treasure:
        - name: A pocket watch that runs backward
          tn: 15
          worth: 1500
          notes: Once a mission, its holder may take back the last six words spoken.
    - key: 5
      title: What Wednesday brings
      place: sample-opera
      npcs: [sample-odile, sample-pip]
      text: >-
        > Under the stage, a woman sits on a cello case that ticks. She has built a model of the city out of opera programmes, and
        she pours a kettle into it. The streets along the bottom go dark, one after another. "Ten past six," she says. "I have
        tried it four hundred ways."


        @Odile Varga is no thief in hiding. She is holding back the flood, and the lost streets are the price. Give the spring back
        and three thousand drown. Keep it, and in a month there is no city.


        Let the players look for a third way. Fitting the spring backward is the one that works, and Pip will ask "why can't it go
        the other way?" if nobody else does. It must be done as the clock strikes noon.


        **Midnight.** The day begins again. Everyone who is touching the cello case remembers, and wakes as after a night's sleep.
      checks:
        - name: Check her figures
          skill: knowledge
          target: 11C
          notes: "One success: she is right. Three: every sum assumes that the spring goes in the usual way round."
        - name: Recut the spring to run backward
          skill: technology
          target: 11S
          rating: Technology
          notes: "Failure: it takes all night, and the party must hold out one round longer in the last fight."
      rest: sleep
    - key: 6
      title: Noon at the Tide Clock
      place: sample-clock
      npcs: [sample-quill, sample-odile]
      text: >-
        > The great wheels stand still above you, furred with five days of the same dust. Varga climbs into the works with the
        spring on her back and Pip behind her. Below, a door opens, and a thin voice says that he is very sorry, but that is not
        how it goes in.


        The party must keep @Supervisor Quill and his staff from the works for four rounds, or beat them. He does not kill, and
        anyone who falls wakes in handcuffs.


        ## Wednesday


        > The clock strikes thirteen. With a sound like a long breath, the sea goes out, and keeps going, until the boats are
        sitting on the mud. In Eel Street somebody is baking a cake.


        - **If the party held,** Quill looks at the dry streets, and writes that the tide was exceptional. It is true, and he signs it.

        - **If they did not,** the spring goes in the usual way. They have until ten past six to empty the Low Quarter, and Quill,
        unasked, lends them his launch.
  clues:
    - {key: 7, leads_to: 2, text: "A woman with a cello case crosses @The Causeway at dawn every Tuesday, and pays the toll in gold."}
    - {key: 8, leads_to: 3, text: "People in grey have been counting the beds in the Low Quarter, and report to @The Halcyon Tea Rooms."}
    - {key: 9, leads_to: 4, text: "The mud on the clock tower's stair is from @The Drowned Opera."}
    - {key: 10, leads_to: 4, text: "Moths that eat minutes have been seen over the opera, and so have the Heroes, before they came."}
    - {key: 11, leads_to: 5, text: "The clock was opened with its own key, which only @Odile Varga has."}
    - {key: 12, leads_to: 5, text: "On Monday night Varga begged the Canal Board to look at the sea wall, and was thrown out."}
    - {key: 13, leads_to: 5, text: "The Society's ledger has three thousand names, all dated Wednesday."}
    - {key: 14, leads_to: 6, text: "In 1790 an apprentice fitted a wheel of @The Tide Clock backward, and the harbour was dry for a week."}
    - {key: 15, leads_to: 6, text: "The record says only that Wednesday's tide was exceptional. The names are Quill's own forecast."}
    - {key: 16, leads_to: 6, text: "Whoever has touched the mainspring remembers every Tuesday."}
