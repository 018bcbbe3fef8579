package play

import (
	"errors"
	"fmt"
	"slices"
	"strings"

	"guildhall/core/dice"
	"guildhall/core/guild"
	"guildhall/core/guild/combat"
	"guildhall/core/guild/encounter"
	"guildhall/ui/internal/kit"
)

// askAmount asks for damage or healing, and returns the field so that a number already begun can go into it.
func (b *Board) askAmount(kind combat.CommandKind) *kit.Entry {
	id, verb := b.target, spoken(kind)
	amount := kit.NewEntry("12, or dice such as 2d6", nil)
	b.host.Open(&kit.Dialog{Title: verb + " " + b.m.Name(id), Confirm: verb, Focus: amount, Width: 380,
		Content: kit.Column(amount, kit.Caption("Now at "+b.seat(id).hp+".")),
		OnConfirm: func() error {
			expr, err := dice.Parse(amount.Text)
			if err != nil {
				return err
			}
			roller := dice.NewRand(b.host.Seed())
			rolled := expr.Roll(&roller)
			if len(expr.Terms) == 0 && rolled.Total < 0 {
				return errors.New("it cannot be below 0")
			}
			if err = b.try(combat.Command{Kind: kind, Target: id, Amount: max(rolled.Total, 0)}); err == nil && len(expr.Terms) > 0 {
				b.say(fmt.Sprintf("%s: %s", expr, rolled))
			}
			return err
		}})
	return amount
}

// impose gives the target one of the book's conditions or the GM's own, for a number of turns or until it is ended.
func (b *Board) impose() {
	given := &combat.Imposed{Condition: combat.Prone}
	f := b.newForm(combat.Command{Kind: combat.Impose, Target: b.target, Imposed: given})
	is := func(c combat.Condition) func() bool { return func() bool { return given.Condition == c } }
	own, holder := "", combat.Nobody
	if actor := b.actor(); b.present(actor) && actor != b.target && b.m.Distance(actor, b.target) <= b.m.Fight().Rules.Combat.Square {
		holder = actor
	}
	f.watch(func() {
		if given.Name, given.By = "", combat.Nobody; given.Condition == combat.Custom {
			given.Name = strings.TrimSpace(own)
			if given.Name == "" {
				given.Name = "Marked"
			}
		} else if given.Condition == combat.Grappled {
			given.By = holder
		}
	})
	const longest = 999
	timed := func() bool { return given.Turns > 0 }
	f.add(
		choice(f, "Condition", combat.Imposable(), func(c combat.Condition) string {
			if c == combat.Custom {
				return "Your own"
			}
			return spoken(c)
		}, given.Condition, func(c combat.Condition) { given.Condition = c }),
		f.shownIf(is(combat.Grappled), f.who("Held by", "Nobody: a net or a trap", &holder, other(b.target))),
		f.shownIf(is(combat.Custom), kit.Grid(3, 130, kit.Field("Name", kit.NewEntry("Marked", func(text string) { own = text; f.changed() })),
			f.number("Adds to hit", &given.ToHit, -guild.MaxScore, guild.MaxScore), f.number("Adds to Defense", &given.Defense, -guild.MaxScore, guild.MaxScore))),
		kit.Grid(3, 130, f.number("Turns (0: until ended)", &given.Turns, 0, longest),
			f.shownIf(timed, f.who("Counting the turns of", "The target", &given.Of, other(b.target))),
			f.shownIf(timed, dropDown(f, "Ends at that turn's", []bool{false, true},
				func(end bool) string { return map[bool]string{false: "Start", true: "End"}[end] }, &given.End))))
	f.open("A condition for "+b.m.Name(b.target), "Give", b.try)
}

type setting struct {
	field combat.Field
	was   int
	now   *kit.Stepper
}

// setAll makes a step of each number that was changed.
func (b *Board) setAll(id combat.ID, settings []setting) error {
	for _, s := range settings {
		if s.now.Value() == s.was {
			continue
		}
		if err := b.try(combat.Command{Kind: combat.Set, Target: id, Field: s.field, Amount: s.now.Value()}); err != nil {
			return err
		}
	}
	return nil
}

// adjust changes the target's numbers, side and place in the order.
func (b *Board) adjust() {
	id := b.target
	f := *b.m.Fighter(id)
	var settings []setting
	fields := kit.Grid(3, 130)
	number := func(label string, field combat.Field, now, lowest, highest int) *kit.Stepper {
		s := setting{field, now, kit.NewStepper(now, min(lowest, now), max(highest, now), nil)}
		if field != combat.FieldToHit {
			s.now.Unsigned()
		}
		settings, fields.Objects = append(settings, s), append(fields.Objects, kit.Field(label, s.now))
		return s.now
	}
	const most = 99999
	var hp *kit.Stepper
	if b.m.Block(id).Minions {
		hp = number("Heads", combat.FieldHP, f.HP, 0, encounter.MaxCount)
	} else {
		hp = number("HP", combat.FieldHP, f.HP, -most, most)
		number("Maximum HP", combat.FieldMaxHP, f.MaxHP, 1, most)
		// A new maximum moves HP with it, so it goes first and HP has the last word.
		slices.Reverse(settings)
		number("Temporary HP", combat.FieldTempHP, f.TempHP, 0, most)
		number("Energy", combat.FieldEnergy, f.Energy, 0, guild.MaxScore)
		number("Trauma Patches", combat.FieldPatches, f.Patches, 0, mostItems)
		number("Grenades", combat.FieldGrenades, f.Grenades, 0, mostItems)
	}
	number("Defense", combat.FieldDefense, b.m.Defense(id), 0, guild.MaxScore)
	number("Added to hit", combat.FieldToHit, f.HitShift, -guild.MaxScore, guild.MaxScore)
	order := b.m.TurnOrder()
	was := slices.Index(order, id) + 1
	place := kit.NewStepper(was, min(was, 1), len(order), nil)
	if b.m.State().Phase == combat.Fighting && was > 0 {
		number("Initiative", combat.FieldInitiative, f.Initiative, -guild.MaxScore, guild.MaxScore)
		fields.Objects = append(fields.Objects, kit.Field("Place in the order", place))
	}
	side := kit.NewSegments([]combat.Side{combat.Party, combat.Foes, combat.Bystanders}, func(s combat.Side) string { return spoken(s) }, f.Side, nil)
	b.host.Open(&kit.Dialog{Title: "Change " + b.m.Name(id), Width: 560, Confirm: "Change", Focus: hp.Entry,
		Content: kit.Column(fields, kit.Field("Side", side), kit.Caption("For this fight only. Each change is logged, and can be undone.")),
		OnConfirm: func() error {
			err := b.setAll(id, settings)
			if err == nil && place.Value() != was {
				err = b.try(combat.Command{Kind: combat.Reorder, Target: id, Index: place.Value() - 1})
			}
			if err == nil && side.Value() != f.Side {
				err = b.try(combat.Command{Kind: combat.ChangeSide, Target: id, Side: side.Value()})
			}
			return err
		}})
}

// AddCreatures brings in reinforcements.
func (b *Board) AddCreatures() {
	b.deps.Office.Open(b.host, "Reinforcements", func(groups []encounter.Group) error {
		rules := b.m.Rules(b.host.Rules())
		for i := range groups {
			if err := b.try(b.m.Reinforce(groups[i].Entrant(rules))); err != nil {
				return err
			}
		}
		return nil
	})
}

// AddHeroes brings in a Hero who was away when the fight began.
func (b *Board) AddHeroes() {
	heroes, err := b.m.Latecomers()
	if b.host.Fail(err) {
		return
	}
	if len(heroes) == 0 {
		b.say("Every Hero in the library is already in this fight.")
		return
	}
	options := make([]kit.Option, len(heroes))
	for i := range heroes {
		options[i] = kit.Option{Item: kit.Item{Title: heroes[i].Title(), Detail: heroes[i].Calling()}, Pick: func() {
			if entrant, err := b.m.Entrant(b.host.Rules(), &heroes[i]); !b.host.Fail(err) {
				b.do(b.m.Reinforce(entrant))
			}
		}}
	}
	b.host.Pick("Who arrives?", "Name", kit.Matching(options))
}
