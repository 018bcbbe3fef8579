package heroes

import (
	"fmt"
	"slices"
	"strconv"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/container"
	"fyne.io/fyne/v2/theme"

	"guildhall/core/guild"
	"guildhall/core/guild/hero"
	"guildhall/core/record"
	"guildhall/ui/internal/kit"
)

// partyColumns is how many Heroes the party table shows at once.
const partyColumns = 6

// partyRow is one row of the party table.
type partyRow struct {
	name  string
	value func(*hero.Sheet) int
	// text is nil for a bonus, which is shown signed and rolls when clicked.
	text func(*hero.Sheet) string
}

func partyRows() []partyRow {
	plain := func(name string, value func(*hero.Sheet) int) partyRow {
		return partyRow{name, value, func(s *hero.Sheet) string { return strconv.Itoa(value(s)) }}
	}
	rows := []partyRow{
		{"HP", func(s *hero.Sheet) int { return s.MaxHP.Total() },
			func(s *hero.Sheet) string { return fmt.Sprintf("%d / %d", s.HP, s.MaxHP.Total()) }},
		{"Energy", func(s *hero.Sheet) int { return s.MaxEnergy.Total() },
			func(s *hero.Sheet) string { return fmt.Sprintf("%d / %d", s.Energy, s.MaxEnergy.Total()) }},
		plain("Defense", func(s *hero.Sheet) int { return s.Defense.Total() }),
		{name: "Initiative", value: func(s *hero.Sheet) int { return s.Initiative.Total() }},
		{name: "Melee", value: func(s *hero.Sheet) int { return s.Melee.Total() }},
		{name: "Ranged", value: func(s *hero.Sheet) int { return s.Ranged.Total() }},
		{name: "Resilience", value: func(s *hero.Sheet) int { return s.Resilience.Total() }},
		{name: "Ego", value: func(s *hero.Sheet) int { return s.Ego.Total() }},
	}
	for _, skill := range guild.AllSkills()[1:] {
		rows = append(rows,
			partyRow{name: skill.String(), value: func(s *hero.Sheet) int { return s.Skills[skill].Total() }})
	}
	for _, stat := range guild.AllStats() {
		rows = append(rows,
			partyRow{name: stat.String(), value: func(s *hero.Sheet) int { return s.Stats[stat].Total() }})
	}
	return rows
}

func (s *Screen) showParty() {
	s.dropFocus()
	s.followRules()
	s.mode = showingParty
	party := s.partyHeroes()
	if len(party) == 0 {
		s.display(kit.Empty(kit.Heroes.Icon(), "The party is empty",
			"A Hero joins the campaign's party on being made or imported. The Campaign screen adds others.",
			kit.NewButton("Generate a party", kit.DiceIcon, s.generate).Primary(),
			kit.NewButton("Go to Campaign", nil, func() { s.host.Go(kit.Campaign, "") })))
		return
	}
	sheets, ids := make([]hero.Sheet, len(party)), make([]record.ID, len(party))
	for i := range party {
		sheets[i], ids[i] = party[i].Sheet(s.editor.Rules), party[i].ID
	}
	sleep := kit.NewButton("Everyone sleeps", theme.HistoryIcon(),
		func() { s.host.Fail(s.changeAll(ids, "The party has slept.", (*hero.Hero).Sleep)) })
	head := kit.Row(kit.Stretch(kit.Title("The party"),
		kit.Caption("A dot marks the best in a row. Click a bonus to roll it.")))
	table := container.NewStack()
	turn := func(from int) { kit.Replace(table, s.partyTable(party, sheets, from)) }
	if len(party) > partyColumns {
		var starts []int
		for from := 0; from < len(party); from += partyColumns {
			starts = append(starts, from)
		}
		head.Add(kit.NewSelect(starts, func(from int) string {
			return fmt.Sprintf("%d to %d of %d", from+1, min(from+partyColumns, len(party)), len(party))
		}, 0, turn))
	}
	if s.nextDue() != nil {
		head.Add(kit.NewButton("Level up", theme.MoveUpIcon(), s.levelUp).Primary())
	}
	head.Objects = append(head.Objects, sleep, kit.NewButton("Award XP", theme.ContentAddIcon(), s.award),
		kit.NewButton("Print", theme.DocumentPrintIcon(), s.print))
	turn(0)
	s.display(kit.Border(kit.InsetXY(kit.Margin, kit.Gap, head), nil, nil, nil, table))
}

func (s *Screen) partyTable(party []hero.Hero, sheets []hero.Sheet, from int) fyne.CanvasObject {
	const center = fyne.TextAlignCenter
	to := min(from+partyColumns, len(party))
	row := func(name string, cell func(i int) fyne.CanvasObject) fyne.CanvasObject {
		cells := container.NewGridWithColumns(max(to-from, 3))
		for i := from; i < to; i++ {
			cells.Add(cell(i))
		}
		return kit.InsetXY(kit.Gap, 0, kit.Row(kit.AtLeast(92, 0, kit.Label(name)), kit.Stretch(cells)))
	}
	names := row("", func(i int) fyne.CanvasObject {
		h := &party[i]
		portrait := container.NewCenter(kit.NewPortrait(s.host, 30, h.Name, h.Portrait).SetFace(h.Face()))
		name := kit.Heading(h.Title()).Fitted(kit.Wrapped).Sized(15).Aligned(center)
		summary := kit.Body(h.Summary(s.editor.Rules)).Sized(11).Toned(kit.Muted).Aligned(center)
		content := kit.InsetXY(2, kit.Tight, kit.Spaced(0, portrait, name, summary))
		return kit.NewChoice(kit.FlatLook, content, func() { s.Show(h.ID) })
	})
	rows := kit.Spaced(0)
	add := func(line fyne.CanvasObject) {
		if len(rows.Objects)%2 == 0 {
			line = kit.Panel(kit.Paper, line)
		}
		rows.Add(line)
	}
	for _, m := range partyRows() {
		values := make([]int, len(sheets))
		for i := range sheets {
			values[i] = m.value(&sheets[i])
		}
		best := slices.Max(values)
		stands := best != slices.Min(values)
		add(row(m.name, func(i int) fyne.CanvasObject {
			text := kit.Word(guild.Signed(values[i])).Aligned(center)
			if m.text != nil {
				text.Text = m.text(&sheets[i])
			}
			if stands && values[i] == best {
				text.Text = "• " + text.Text
				text.Bold().Toned(kit.Accent)
			}
			if m.text != nil {
				return kit.InsetXY(0, 2, text)
			}
			return kit.NewChoice(kit.FlatLook, kit.InsetXY(0, 2, text), func() {
				s.host.RollCheck(party[i].Title()+": "+m.name, guild.Sum{{Label: m.name, Value: values[i]}})
			})
		}))
	}
	words := func(name string, text func(*hero.Sheet) string) {
		add(row(name, func(i int) fyne.CanvasObject {
			return kit.InsetXY(0, 3, kit.Body(text(&sheets[i])).Sized(12).Aligned(center))
		}))
	}
	words("Weapon", func(s *hero.Sheet) string {
		return fmt.Sprintf("%s, %s", s.Weapons[0].Weapon.Title(), s.Weapons[0].Damage)
	})
	words("XP", func(s *hero.Sheet) string { return fmt.Sprintf("%d, with %d to spend", s.XP, s.Unspent) })
	words("Talents", func(s *hero.Sheet) string { return talentNames(s.Talents) })
	return kit.Border(kit.InsetXY(kit.Margin, 0, names), nil, nil, nil,
		container.NewVScroll(kit.InsetXY(kit.Margin, kit.Tight, rows)))
}

// changeAll changes several Heroes in one step, which its notice can undo.
func (s *Screen) changeAll(ids []record.ID, done string, change func(*hero.Hero)) error {
	undo, err := hero.ChangeAll(s.deps.Heroes, ids, change)
	if err != nil {
		return err
	}
	s.reload()
	s.host.ToastUndo(done, func() {
		s.host.Fail(undo())
		s.reload()
	})
	return nil
}
