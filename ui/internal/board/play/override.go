package play

import (
	"cmp"
	"slices"
	"strings"

	"guildhall/core/guild"
	"guildhall/core/guild/combat"
	"guildhall/core/guild/encounter"
	"guildhall/core/guild/encounter/fight"
	"guildhall/ui/internal/kit"
)

func (b *Board) damage() { b.askAmount(combat.Damage) }

func (b *Board) heal() { b.askAmount(combat.Heal) }

// askAmount asks for damage or healing, and returns the field so that a number already begun can go into it.
func (b *Board) askAmount(kind combat.CommandKind) *kit.Entry {
	ids, verb := b.targets(), spoken(kind.String())
	now := "Now: " + b.combatant(b.target).health() + "."
	if len(ids) > 1 {
		now = "Each of them gets the whole amount."
	}
	amount := kit.NewEntry("12, or dice such as 2d6", nil)
	b.host.Open(&kit.Dialog{Title: verb + " " + b.names(ids), Confirm: verb, Focus: amount, Width: 380,
		Content: kit.Column(amount, kit.Caption(now)),
		OnConfirm: func() error {
			n, sum, err := fight.RollAmount(amount.Text, b.host.Seed())
			if err != nil {
				return err
			}
			if err = b.try(combat.Command{Kind: kind, Targets: ids, Amount: n}); err == nil && sum != "" {
				b.say(sum)
			}
			return err
		}})
	return amount
}

// impose gives the target one of the book's conditions or the GM's own, for a number of turns or until it is ended.
func (b *Board) impose() {
	const longest = 999
	given := &combat.Imposed{Condition: guild.Prone}
	f := b.newForm(combat.Command{Kind: combat.Impose, Targets: b.targets(), Imposed: given})
	name, holder := kit.NewEntry("Marked", func(string) { f.changed() }), b.LikelyHolder(b.actor(), b.target)
	custom := func() bool { return given.Condition == guild.CustomCondition }
	grappled := func() bool { return given.Condition == guild.Grappled }
	timed := func() bool { return given.Turns > 0 }
	f.Watch(func() {
		if given.Name, given.By = "", combat.Nobody; custom() {
			given.Name = cmp.Or(strings.TrimSpace(name.Text), name.PlaceHolder)
		} else if grappled() {
			given.By = holder
		}
	})
	edge := func(end bool) string { return map[bool]string{false: "Start", true: "End"}[end] }
	f.add(
		choice(f, "Condition", guild.ImposableConditions(), func(c guild.Condition) string {
			if c == guild.CustomCondition {
				return "Your own"
			}
			return c.Label()
		}, &given.Condition),
		f.shownIf(grappled, f.who("Held by", "Nobody: a net or a trap", &holder, other(b.target))),
		f.shownIf(custom, kit.Grid(3, 130, kit.Field("Name", name),
			f.bonus("Adds to hit", &given.ToHit), f.bonus("Adds to Defense", &given.Defense))),
		kit.Grid(3, 130, f.number("Turns (0: until ended)", &given.Turns, 0, longest),
			f.shownIf(timed, f.who("Counting the turns of", "The target", &given.Of, other(b.target))),
			f.shownIf(timed, dropDown(f, "Ends at that turn's", []bool{false, true}, edge, &given.End))))
	f.open("A condition for "+b.names(b.targets()), "Give", b.try)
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
		c := combat.Command{Kind: combat.Set, Target: id, Field: s.field, Amount: s.now.Value()}
		if err := b.try(c); err != nil {
			return err
		}
	}
	return nil
}

// adjust changes the target's numbers, side and place in the order.
func (b *Board) adjust() {
	id := b.target
	f := *b.Fighter(id)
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
	if b.Block(id).Minions {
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
	number("Defense", combat.FieldDefense, b.Defense(id), 0, guild.MaxScore)
	number("Added to hit", combat.FieldToHit, f.HitShift, -guild.MaxScore, guild.MaxScore)
	order := b.TurnOrder()
	was := slices.Index(order, id) + 1
	place := kit.NewStepper(was, min(was, 1), len(order), nil)
	if b.State().Phase == combat.Fighting && was > 0 {
		number("Initiative", combat.FieldInitiative, f.Initiative, -guild.MaxScore, guild.MaxScore)
		fields.Objects = append(fields.Objects, kit.Field("Place in the order", place))
	}
	sides := []combat.Side{combat.Party, combat.Foes, combat.Bystanders}
	side := kit.NewSegments(sides, func(s combat.Side) string { return spoken(s.String()) }, f.Side, nil)
	b.host.Open(&kit.Dialog{Title: "Change " + b.Name(id), Width: 560, Confirm: "Change", Focus: hp.Entry,
		Content: kit.Column(fields, kit.Field("Side", side),
			kit.Caption("For this fight only. Each change is logged, and can be undone.")),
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
