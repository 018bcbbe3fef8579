package main

import (
	"cmp"
	"errors"
	"fmt"
	"slices"
	"strings"

	"guildhall/core/guild"
	"guildhall/core/record"
	"guildhall/storage/exchange"
	"guildhall/storage/exchange/table"
)

type importCmd struct {
	Files    []string `arg:"" name:"file" help:"Hero files, creature tables, maps or an exported library."`
	KeepBoth bool     `help:"Add a Hero, creature or map that the library has as a second one."`
	Replace  bool     `help:"Take all that an export, hero file or map says. Yours go to the trash."`
	Encoding string   `help:"How to read a table that is not Unicode, such as windows-1251." placeholder:"NAME"`
}

// imported is one line of an import's report.
type imported struct {
	File    string   `json:"file"`
	Name    string   `json:"name"`
	Outcome string   `json:"outcome"` // an exchange.Outcome, or for a table a count of them
	Details []string `json:"details"`
}

func (c importCmd) Run(s *invocation) (err error) {
	var encoding table.Encoding
	if c.Encoding != "" {
		if encoding, err = table.ParseEncoding(c.Encoding); err != nil {
			return err
		}
	}
	lib, r, err := s.open()
	if err != nil {
		return err
	}
	plan := exchange.Read(lib, r, encoding, c.Files...)
	if s.line.Rules != nil {
		plan.Rules = r
	}
	entries, err := c.carryOut(plan)
	if errors.Is(err, exchange.ErrBackup) {
		err = fmt.Errorf("%w; put it in the library's place with guild restore", err)
	}
	if err != nil {
		return errors.Join(err, errors.New("nothing was imported"))
	}
	if r, err = s.rules(); err != nil { // an export may have brought its own
		return err
	}
	done, text := []imported{}, []string{}
	for _, f := range plan.Files {
		if done = append(done, reportFile(s, r, f, entries)...); f.Encoding != "" && encoding == "" {
			s.warn("%s: --encoding chooses another, such as windows-1251 or shift_jis", f.Name)
		}
	}
	for _, line := range done {
		text = append(text, line.Name+": "+line.Outcome)
		for _, detail := range line.Details {
			text = append(text, "  "+strings.ReplaceAll(detail, "\n", "\n    "))
		}
	}
	return report(s, done, cmp.Or(strings.Join(text, "\n"), "There is nothing to import."))
}

func (c importCmd) carryOut(plan *exchange.Plan) (entries []*exchange.Entry, err error) {
	var preferred []exchange.Choice
	if c.KeepBoth {
		preferred = append(preferred, exchange.Add)
	}
	if c.Replace {
		preferred = append(preferred, exchange.Replace)
	}
	plan.Prefer(preferred...)
	// A conflict means that another process wrote first, so the files are compared afresh.
	const tries = 100
	for range tries {
		if err = plan.Err(); err == nil {
			_, err = plan.Preview()
		}
		if err = cmp.Or(err, plan.Err()); err == nil {
			entries, err = plan.Commit()
		}
		if !errors.Is(err, record.ErrConflict) {
			break
		}
	}
	return entries, err
}

// reportFile gives a line to each Hero, map and record of an export, and one to a whole table.
func reportFile(s *invocation, r *guild.Ruleset, f *exchange.File, all []*exchange.Entry) (lines []imported) {
	entries := slices.DeleteFunc(slices.Clone(all), func(e *exchange.Entry) bool { return e.File != f })
	for _, note := range f.Notes {
		s.warn("%s: %s", f.Name, note)
	}
	if f.IsTable {
		line := imported{f.Path, f.Name, cmp.Or(exchange.Summary(entries), "no creatures"), []string{}}
		for _, e := range entries {
			if len(e.Changes) > 0 {
				outcome := fmt.Sprintf("%s: %s, and the old one is in the trash", e.Title, e.Outcome)
				line.Details = append(append(line.Details, outcome), prefixed(e.Title+": ", e.Changes)...)
			}
		}
		return []imported{line}
	}
	for _, e := range entries {
		details := append(prefixed("", e.Changes), prefixed("Not taken: ", e.NotTaken)...)
		if len(e.NotTaken) > 0 {
			s.warn("the file's %s %q has differences that were not taken; --replace takes them", e.Kind, e.Title)
		}
		if e.Hero != nil && e.Outcome.Writes() {
			for _, problem := range problemTexts(r, e.Hero) {
				details = append(details, "Problem: "+problem)
			}
			details = append(append(details, prefixed("Under these rules: ", e.Preset)...), e.Notes...)
		}
		if e.Map != nil && e.Outcome.Writes() {
			details = append(append(details, "An encounter with a map of "+e.Map.Contents()+"."), e.Notes...)
		}
		lines = append(lines, imported{f.Path, e.Title, string(e.Outcome), details})
	}
	return lines
}

func prefixed(prefix string, changes []record.Change) []string {
	lines := []string{}
	for _, c := range changes {
		lines = append(lines, prefix+c.String())
	}
	return lines
}
