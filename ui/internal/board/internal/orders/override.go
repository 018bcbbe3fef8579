package orders

import (
	"errors"
	"fmt"
	"slices"
	"strings"

	"guildhall/core/dice"
	"guildhall/core/guild"
	"guildhall/core/guild/combat"
	"guildhall/core/guild/encounter"
	"guildhall/ui/internal/board/internal/form"
	"guildhall/ui/internal/board/internal/words"
	"guildhall/ui/internal/kit"
)

// AskAmount asks for damage or healing, and returns the field so that a number already begun can go into it.
func (g *Giver) AskAmount(kind combat.CommandKind) *kit.Entry {
	id, verb := g.Target, words.Spoken(kind)
	amount := kit.NewEntry("12, or dice such as 2d6", nil)
	g.Host.Open(&kit.Dialog{Title: verb + " " + g.Name(id), Confirm: verb, Focus: amount, Width: 380,
		Content: kit.Column(amount, kit.Caption("Now: "+g.Seat(id).Health()+".")),
		OnConfirm: func() error {
			expr, err := dice.Parse(amount.Text)
			if err != nil {
				return err
			}
			roller := dice.NewRand(g.Host.Seed())
			rolled := expr.Roll(&roller)
			if len(expr.Terms) == 0 && rolled.Total < 0 {
				return errors.New("it cannot be below 0")
			}
			if err = g.Try(combat.Command{Kind: kind, Target: id, Amount: max(rolled.Total, 0)}); err == nil && len(expr.Terms) > 0 {
				g.Say(fmt.Sprintf("%s: %s", expr, rolled))
			}
			return err
		}})
	return amount
}

// Impose gives the target one of the book's conditions or the GM's own, for a number of turns or until it is ended.
func (g *Giver) Impose() {
	given := &combat.Imposed{Condition: combat.Prone}
	f := form.New(g.Table, combat.Command{Kind: combat.Impose, Target: g.Target, Imposed: given})
	is := func(c combat.Condition) func() bool { return func() bool { return given.Condition == c } }
	own, holder := "", combat.Nobody
	if actor := g.Actor(); g.Present(actor) && actor != g.Target && g.Distance(actor, g.Target) <= g.Fight().Rules.Combat.Square {
		holder = actor
	}
	f.Watch(func() {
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
	f.Add(
		form.Choice(f, "Condition", combat.Imposable(), func(c combat.Condition) string {
			if c == combat.Custom {
				return "Your own"
			}
			return words.Spoken(c)
		}, given.Condition, func(c combat.Condition) { given.Condition = c }),
		f.ShownIf(is(combat.Grappled), f.Who("Held by", "Nobody: a net or a trap", &holder, other(g.Target))),
		f.ShownIf(is(combat.Custom), kit.Grid(3, 130, kit.Field("Name", kit.NewEntry("Marked", func(text string) { own = text; f.Changed() })),
			f.Number("Adds to hit", &given.ToHit, -guild.MaxScore, guild.MaxScore), f.Number("Adds to Defense", &given.Defense, -guild.MaxScore, guild.MaxScore))),
		kit.Grid(3, 130, f.Number("Turns (0: until ended)", &given.Turns, 0, longest),
			f.ShownIf(timed, f.Who("Counting the turns of", "The target", &given.Of, other(g.Target))),
			f.ShownIf(timed, form.DropDown(f, "Ends at that turn's", []bool{false, true},
				func(end bool) string { return map[bool]string{false: "Start", true: "End"}[end] }, &given.End))))
	f.Open("A condition for "+g.Name(g.Target), "Give", g.Try)
}

type setting struct {
	field combat.Field
	was   int
	now   *kit.Stepper
}

// setAll makes a step of each number that was changed.
func (g *Giver) setAll(id combat.ID, settings []setting) error {
	for _, s := range settings {
		if s.now.Value() == s.was {
			continue
		}
		if err := g.Try(combat.Command{Kind: combat.Set, Target: id, Field: s.field, Amount: s.now.Value()}); err != nil {
			return err
		}
	}
	return nil
}

// Adjust changes the target's numbers, side and place in the order.
func (g *Giver) Adjust() {
	id := g.Target
	f := *g.Fighter(id)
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
	if g.Block(id).Minions {
		hp = number("Minions", combat.FieldHP, f.HP, 0, encounter.MaxCount)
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
	number("Defense", combat.FieldDefense, g.Defense(id), 0, guild.MaxScore)
	number("Added to hit", combat.FieldToHit, f.HitShift, -guild.MaxScore, guild.MaxScore)
	order := g.TurnOrder()
	was := slices.Index(order, id) + 1
	place := kit.NewStepper(was, min(was, 1), len(order), nil)
	if g.State().Phase == combat.Fighting && was > 0 {
		number("Initiative", combat.FieldInitiative, f.Initiative, -guild.MaxScore, guild.MaxScore)
		fields.Objects = append(fields.Objects, kit.Field("Place in the order", place))
	}
	side := kit.NewSegments([]combat.Side{combat.Party, combat.Foes, combat.Bystanders}, func(s combat.Side) string { return words.Spoken(s) }, f.Side, nil)
	g.Host.Open(&kit.Dialog{Title: "Change " + g.Name(id), Width: 560, Confirm: "Change", Focus: hp.Entry,
		Content: kit.Column(fields, kit.Field("Side", side), kit.Caption("For this fight only. Each change is logged, and can be undone.")),
		OnConfirm: func() error {
			err := g.setAll(id, settings)
			if err == nil && place.Value() != was {
				err = g.Try(combat.Command{Kind: combat.Reorder, Target: id, Index: place.Value() - 1})
			}
			if err == nil && side.Value() != f.Side {
				err = g.Try(combat.Command{Kind: combat.ChangeSide, Target: id, Side: side.Value()})
			}
			return err
		}})
}
