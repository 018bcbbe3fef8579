package drafting

import (
	"fmt"
	"slices"
	"strings"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/theme"

	"guildhall/core/guild/campaign"
	"guildhall/core/guild/generate/battlemap"
	"guildhall/core/guild/generate/draft"
	"guildhall/ui/internal/kit"
)

// TablesKey opens the tables, and rolls on them again.
var TablesKey = kit.Bare(fyne.KeyF3)

// tablesDialog shows one of each thing that the tables give.
type tablesDialog struct {
	Deps
	host *kit.Host
	// save changes the active campaign.
	save   func(change func(*campaign.Campaign)) error
	tables *draft.Tables
	rows   *fyne.Container
}

// OpenTables rolls an NPC, a name, a place, a complication and a treasure.
func OpenTables(h *kit.Host, deps Deps, save func(change func(*campaign.Campaign)) error) {
	d := &tablesDialog{Deps: deps, host: h, save: save, rows: kit.Spaced(10)}
	if d.read(lastSetting()); d.tables == nil {
		return
	}
	h.Open(&kit.Dialog{Title: "On the spur of the moment", Width: 720, Content: d.rows,
		Extra: []fyne.CanvasObject{settingPicker(d.read),
			kit.NewButton("Roll all again ("+TablesKey.String()+")", theme.ViewRefreshIcon(), d.rollAll),
			kit.NewButton("My entries…", nil, d.editEntries)},
		OnKey: func(key *fyne.KeyEvent) bool {
			if key.Name == TablesKey.Name {
				d.rollAll()
			}
			return key.Name == TablesKey.Name
		}})
}

func (d *tablesDialog) read(setting battlemap.Setting) {
	world, err := d.World()
	if d.host.Fail(err) {
		return
	}
	if tables, err := draft.NewTables(world, setting, d.host.Seed()); !d.host.Fail(err) {
		d.tables = tables
		d.rollAll()
	}
}

// result is one thing that has been rolled. keep puts it in the campaign, and is nil for words to copy.
type result struct {
	name, about string
	keep        func(*campaign.Campaign)
}

func (d *tablesDialog) roll(table campaign.Table) result {
	switch table {
	case campaign.NPCs:
		npc := d.tables.NPC()
		npc.ID = d.NewID()
		about := fmt.Sprintf("Wants: %s. Manner: %s. %s", strings.TrimSuffix(npc.Wants, "."), npc.Manner, npc.Shorthand)
		return result{npc.Name + " · " + npc.Role, about, func(c *campaign.Campaign) { c.NPCs = append(c.NPCs, npc) }}
	case campaign.Places:
		place := d.tables.Place()
		place.ID = d.NewID()
		return result{place.Name, place.Notes, func(c *campaign.Campaign) { c.Places = append(c.Places, place) }}
	case campaign.Treasures:
		t := d.tables.Treasure()
		about := strings.TrimSpace(t.Notes + " Worth " + campaign.CreditsText(t.Worth) + ".")
		return result{t.Name, about, func(c *campaign.Campaign) { c.Claim("", t) }}
	case campaign.Names:
		return result{name: d.tables.Name()}
	default:
		return result{name: d.tables.Complication()}
	}
}

func (d *tablesDialog) rollAll() {
	var rows []fyne.CanvasObject
	for _, table := range campaign.AllTables()[:campaign.Manners] {
		row := kit.Column()
		d.rollInto(row, table)
		rows = append(rows, kit.AtLeast(0, 58, row))
	}
	kit.Replace(d.rows, rows...)
}

func (d *tablesDialog) rollInto(row *fyne.Container, table campaign.Table) {
	r := d.roll(table)
	label, done := "Keep", "Kept"
	if r.keep == nil {
		label, done = "Copy", "Copied"
	} else if table == campaign.Treasures {
		label, done = "Give to the party", "Given"
	}
	var take *kit.Button
	take = kit.NewButton(label, nil, func() {
		if r.keep == nil {
			fyne.CurrentApp().Clipboard().SetContent(r.name)
		} else if d.host.Fail(d.save(r.keep)) {
			return
		}
		take.SetText(done)
		take.Disable()
	})
	another := kit.NewButton("Another", nil, func() { d.host.Rebuild(row, func() { d.rollInto(row, table) }) }).Quiet()
	words := kit.Spaced(0, kit.Label(table.String()), kit.Body(r.name).Bold(), kit.Body(r.about).Sized(13))
	kit.Replace(row, kit.Row(kit.Stretch(words), another, take))
}

var entryHints = map[campaign.Table]string{
	campaign.NPCs: "Lamplighter: to see the sun just once", campaign.Names: "Odile Varga",
	campaign.Places: "The Drowned Opera: the stalls are under water", campaign.Complications: "The bridge is up.",
	campaign.Treasures: "A brass compass: it points to yesterday", campaign.Manners: "Hums while lying",
}

// editEntries has a text for each table, with an entry on each line.
func (d *tablesDialog) editEntries() {
	entries, setting := slices.Clone(d.tables.Campaign.Tables), lastSetting()
	table, scope := campaign.NPCs, ""
	shown := func(e campaign.TableEntry) bool { return e.Table == table && e.Setting == scope }
	lines := kit.NewNotes("", 10, func(text string) {
		entries = slices.DeleteFunc(entries, shown)
		for line := range strings.Lines(text) {
			if line = strings.TrimSpace(line); line != "" {
				entries = append(entries, campaign.TableEntry{Table: table, Setting: scope, Text: line})
			}
		}
	})
	show := func() {
		text := ""
		for _, e := range entries {
			if shown(e) {
				text += e.Text + "\n"
			}
		}
		lines.SetPlaceHolder(entryHints[table])
		lines.Set(text)
	}
	show()
	tables := kit.NewSegments(campaign.AllTables(), campaign.Table.String, table,
		func(t campaign.Table) { table = t; show() })
	scopes := kit.NewSegments([]string{"", setting.String()}, func(s string) string {
		return map[bool]string{true: "Every setting", false: setting.Label() + " only"}[s == ""]
	}, scope, func(s string) { scope = s; show() })
	hint := kit.Caption("One on each line. " +
		"About a third of the rolls on a table, here and in drafts, take one of yours.")
	d.host.Open(&kit.Dialog{Title: "My entries", Width: 640, Confirm: "Save", Focus: lines,
		Content: kit.Column(tables, scopes, lines, hint), OnConfirm: func() error {
			err := d.save(func(c *campaign.Campaign) { c.Tables = entries })
			if err == nil {
				d.read(setting)
			}
			return err
		}})
}
