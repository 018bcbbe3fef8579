package ui

import (
	"context"
	"errors"
	"fmt"
	"slices"
	"strings"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/container"

	"guildhall/core/guild"
	"guildhall/core/wording"
	"guildhall/storage/exchange"
	"guildhall/storage/exchange/table"
	"guildhall/ui/internal/kit"
)

// importPreview is the dialog that shows what an import would do, and takes the GM's choices.
type importPreview struct {
	*shell
	rules *guild.Ruleset
	plan  *exchange.Plan
	again func() // reads the files afresh

	rows    []*exchange.Entry
	list    *kit.List
	summary *kit.Text
	notes   *fyne.Container
	detail  *fyne.Container
	// pending are choices that wait for the plan, which belongs to the background while busy is set.
	pending []func()
	busy    bool
}

func (p *importPreview) name() string {
	if files := p.plan.Files; len(files) > 1 {
		return wording.Count(len(files), "file", "files")
	}
	return p.plan.Files[0].Name
}

func (p *importPreview) open(entries []*exchange.Entry, warning string) {
	if !slices.ContainsFunc(p.plan.Files, func(f *exchange.File) bool { return f.Err == nil }) {
		remarks, _ := p.remarks()
		d := &kit.Dialog{Title: "Nothing was imported", Width: 620, Dismiss: "Close", Content: kit.Column(remarks...)}
		if p.plan.Files[0].Path != "" {
			d.Confirm, d.OnConfirm = "Try again", func() error { p.again(); return nil }
		}
		p.host.Open(d)
		return
	}
	p.summary, p.notes, p.detail = kit.Body("").Bold(), kit.Column(), container.NewStack()
	p.list = kit.NewList(true, func() int { return len(p.rows) }, p.item, p.showEntry)
	head := kit.Column(p.summary, p.notes)
	if warning != "" {
		head.Objects = slices.Insert(head.Objects, 0, kit.Callout(kit.Brass, kit.Body(warning)))
	}
	if choices := p.choicesForAll(entries); choices != nil {
		head.Add(choices)
	}
	body := kit.Border(nil, nil, kit.AtLeast(300, 0, p.list), nil, p.detail)
	if len(entries) == 1 {
		body = p.detail
	}
	p.host.Open(&kit.Dialog{Title: "Import " + p.name(), Width: 1200, Height: 690, Confirm: "Import",
		Content: kit.Border(kit.InsetXY(0, kit.Tight, head), nil, nil, nil, body), OnConfirm: p.confirm})
	if p.show(entries); len(entries) > 1 {
		p.host.Focus(p.list)
	}
}

func (p *importPreview) confirm() error {
	switch {
	case p.busy:
		return errors.New("the preview is still catching up with your last choice")
	case !exchange.Writes(p.rows):
		return errors.New("as things stand there is nothing to import")
	}
	p.commit()
	return nil
}

// show lists the entries, with those that meet another version first and those already here last.
func (p *importPreview) show(entries []*exchange.Entry) {
	rank := func(e *exchange.Entry) int {
		switch {
		case e.Differs:
			return 0
		case e.Outcome == exchange.Unchanged:
			return 2
		}
		return 1
	}
	p.rows = slices.Clone(entries)
	slices.SortStableFunc(p.rows, func(a, b *exchange.Entry) int { return rank(a) - rank(b) })
	switch {
	case len(entries) == 0:
		p.summary.Set("There is nothing in it to import.")
	case !slices.ContainsFunc(entries, func(e *exchange.Entry) bool {
		return e.Outcome != exchange.Unchanged || len(e.NotTaken) > 0
	}):
		p.summary.Set("The library already has everything in it.")
	default:
		p.summary.Set("If you import: " + exchange.Summary(entries) + ".")
	}
	kit.Replace(p.notes)
	if remarks, lines := p.remarks(); lines > 0 {
		height := min(18*float32(lines)+26*float32(len(remarks)), 170)
		kit.Replace(p.notes, kit.AtLeast(0, height, container.NewVScroll(kit.Column(remarks...))))
	}
	p.list.Refresh()
	if kit.Replace(p.detail); len(p.rows) > 0 {
		at := min(max(p.list.Selected(), 0), len(p.rows)-1)
		p.list.Set(at)
		p.showEntry(at)
	}
}

// change alters the plan and previews it again, in the background. Changes that are made meanwhile wait their turn.
func (p *importPreview) change(alter ...func()) {
	if p.pending = append(p.pending, alter...); p.busy {
		return
	}
	waiting := p.pending
	p.pending, p.busy = nil, true
	kit.Start(p.host, new(kit.Latest), func(context.Context) ([]*exchange.Entry, error) {
		for _, alter := range waiting {
			alter()
		}
		return p.plan.Preview()
	}, func(entries []*exchange.Entry, err error) {
		if p.busy = false; len(p.pending) > 0 {
			p.change()
		} else if !p.host.Fail(err) {
			p.show(entries)
		}
	})
}

// remarks say, for each file, why it cannot be read or what was passed over in it. Those that need the GM come first.
func (p *importPreview) remarks() (all []fyne.CanvasObject, lines int) {
	var others []fyne.CanvasObject
	for _, f := range p.plan.Files {
		var parts []fyne.CanvasObject
		tone, notes := kit.Warn, f.Notes
		if f.Err != nil {
			tone, notes = kit.Bad, nil
			for line := range strings.Lines(f.Err.Error()) {
				notes = append(notes, kit.Sentence(errors.New(line)))
			}
		}
		switch {
		case f.Encoding != "":
			choice := kit.NewSelect(table.Encodings(), table.Encoding.Label, f.Encoding, func(e table.Encoding) {
				p.change(func() { f.Reread(p.rules, e) })
			})
			parts, lines = append(parts, kit.Row(kit.Word("Read "+f.Name+" as"), kit.AtLeast(300, 0, choice))), lines+2
		case len(notes) == 0:
			continue
		case len(p.plan.Files) > 1:
			parts, lines = append(parts, kit.Body(f.Name).Bold()), lines+1
		}
		remark := kit.Callout(tone, append(parts, kit.Body(strings.Join(notes, "\n")).Sized(13))...)
		if lines += len(notes); f.Err != nil || f.Encoding != "" {
			all = append(all, remark)
		} else {
			others = append(others, remark)
		}
	}
	return append(all, others...), lines
}

// choicesForAll decides at once every entry that differs from the library. It is nil unless there are several.
func (p *importPreview) choicesForAll(entries []*exchange.Entry) fyne.CanvasObject {
	differing := slices.DeleteFunc(slices.Clone(entries), func(e *exchange.Entry) bool { return !e.Differs })
	if len(differing) < 2 {
		return nil
	}
	row := kit.Row(kit.Word(fmt.Sprintf("For all %d that differ from yours:", len(differing))))
	offer := func(label string, choices ...exchange.Choice) {
		if slices.ContainsFunc(differing, func(e *exchange.Entry) bool {
			return slices.ContainsFunc(choices, func(c exchange.Choice) bool { return slices.Contains(e.Choices, c) })
		}) {
			row.Add(kit.NewButton(label, nil, func() { p.change(func() { p.plan.Prefer(choices...) }) }))
		}
	}
	offer("Take the file's versions", exchange.Replace, exchange.Update)
	offer("Keep all of mine", exchange.Skip)
	offer("Keep both of each", exchange.Add)
	return row
}

func (p *importPreview) item(i int) kit.Item {
	e := p.rows[i]
	_, k := kindOf(e.Kind)
	detail := []string{wording.Capital(k.one)}
	if e.Place != "" {
		detail = []string{e.Place}
	}
	if len(p.plan.Files) > 1 {
		detail = append(detail, e.File.Name)
	}
	if n := len(e.Changes); n > 0 {
		detail = append(detail, wording.Count(n, "change", "changes"))
	}
	return kit.Item{Title: e.Title, Detail: strings.Join(detail, " · "), Aside: wording.Capital(string(e.Outcome))}
}
