package reference

import (
	"context"
	"fmt"
	"slices"
	"strings"

	"fyne.io/fyne/v2"

	"guildhall/core/guild/impact"
	"guildhall/ui/internal/kit"
)

type touchedEncounter struct {
	name string
	impact.OnEncounter
	err error
}

// preview works out the draft's effect in the background, showing each part as it is ready.
func (col *changesColumn) preview() {
	e := col.editor
	host, deps, c, change := e.host, e.deps, e.rules.Campaign, impact.Change{From: e.inForce, To: e.drafted}
	kit.Replace(col.heroes, kit.Caption("Working it out…"))
	kit.Replace(col.encounters, kit.Caption("Waiting…"))
	kit.Start(host, &col.work, func(ctx context.Context) (struct{}, error) {
		show := func(in *fyne.Container, rows func() []fyne.CanvasObject) {
			host.Tasks.Do(func() {
				if ctx.Err() == nil {
					kit.Replace(in, rows()...)
					kit.Replace(col.list, col.list.Objects...)
				}
			})
		}
		heroes, err := deps.Heroes.All()
		if err != nil {
			return struct{}{}, err
		}
		touched := change.Heroes(heroes, c.Party)
		show(col.heroes, func() []fyne.CanvasObject { return heroRows(touched) })

		encounters, err := deps.Encounters.All()
		var found []touchedEncounter
		for i := range encounters {
			sofar := slices.Clone(found)
			show(col.encounters, func() []fyne.CanvasObject {
				return append(encounterRows(sofar),
					kit.Caption(fmt.Sprintf("Forecasting %d of %d…", i+1, len(encounters))))
			})
			on, err := change.Encounter(ctx, &encounters[i], heroes, &c)
			if ctx.Err() != nil {
				return struct{}{}, ctx.Err()
			}
			if err != nil || on.Before != on.After {
				found = append(found, touchedEncounter{encounters[i].Title(), on, err})
			}
		}
		show(col.encounters,
			func() []fyne.CanvasObject { return append(encounterRows(found), verdict(found, len(encounters))) })
		return struct{}{}, err
	}, func(_ struct{}, err error) { host.Fail(err) })
}

func heroRows(touched []impact.OnHero) (rows []fyne.CanvasObject) {
	for _, h := range touched[:min(len(touched), mostListed)] {
		var lines []string
		for _, n := range h.Numbers {
			lines = append(lines, strings.ReplaceAll(n.String(), " → ", "\u00a0→\u00a0"))
		}
		if len(h.Talents) > 0 {
			lines = append(lines, "Talents that change: "+strings.Join(h.Talents, ", "))
		}
		rows = append(rows, kit.Spaced(0, kit.Line(h.Name).Bold(), kit.Body(strings.Join(lines, "; ")).Sized(13),
			kit.Body(strings.Join(h.Problems, "\n")).Sized(13).Toned(kit.Warn)))
	}
	switch {
	case len(touched) == 0:
		rows = append(rows, kit.Caption("No Hero's numbers change."))
	case len(touched) > mostListed:
		rows = append(rows, kit.Caption(fmt.Sprintf("And %d more.", len(touched)-mostListed)))
	}
	return rows
}

// encounterRows lists those that change difficulty, and then those whose odds only shift.
func encounterRows(found []touchedEncounter) []fyne.CanvasObject {
	var rerated, shifted []fyne.CanvasObject
	for _, e := range found {
		name := kit.Line(e.name).Bold()
		odds := fmt.Sprintf("The party wins %s → %s. Toll %s → %s.",
			e.Before.Win, e.After.Win, e.Before.TollText(), e.After.TollText())
		switch from, to := e.Before.Difficulty(), e.After.Difficulty(); {
		case e.err != nil:
			shifted = append(shifted, kit.Spaced(0, name, kit.Caption(kit.Sentence(e.err)).Toned(kit.Bad)))
		case e.Rerated():
			rerated = append(rerated,
				kit.Spaced(2, name, kit.Row(kit.Chip(fmt.Sprint(from, " → ", to), kit.Warn)), kit.Caption(odds)))
		case e.Before.Win.String() != e.After.Win.String() || e.Before.TollText() != e.After.TollText():
			shifted = append(shifted, kit.Spaced(0, name, kit.Caption(fmt.Sprintf("Still %s. %s", from, odds))))
		}
	}
	return capped(append(rerated, shifted...))
}

func verdict(found []touchedEncounter, of int) fyne.CanvasObject {
	rerated := 0
	for _, e := range found {
		if e.Rerated() {
			rerated++
		}
	}
	switch {
	case of == 0:
		return kit.Caption("There are none yet.")
	case rerated == 0:
		return kit.Caption("None changes difficulty.")
	}
	return kit.Caption(fmt.Sprintf("%d of %d would change difficulty.", rerated, of))
}
