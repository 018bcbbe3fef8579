package cli

import (
	"slices"

	"guildhall/core/guild"
	"guildhall/core/guild/hero"
	"guildhall/core/record"
	"guildhall/storage/exchange/maghero"
	"guildhall/storage/library"
)

// heroIntake takes in hero files. It remembers those of this run too, so that a file given twice makes one Hero.
type heroIntake struct {
	*intake
	keepBoth bool

	ruleset *guild.Ruleset
	known   []hero.Hero
}

func (in *heroIntake) read(path string) error {
	file, err := maghero.Open(path)
	if err != nil {
		return err
	}
	if in.ruleset == nil {
		if in.known, err = library.ShelfOf[hero.Hero](in.lib).All(); err != nil {
			return err
		}
		if in.ruleset, err = in.rules(); err != nil {
			return err
		}
	}
	a := file.Preview(in.ruleset, in.known)
	line := imported{File: path, Name: a.Hero.Title(), Outcome: "added", Details: []string{}}
	h := a.Hero
	switch {
	case !a.Certain || in.keepBoth:
		h.ID = library.NewID()
		in.known, in.recruits = append(in.known, h), append(in.recruits, h.ID)
	case len(a.Differences) == 0:
		line.Outcome = "unchanged"
		in.report = append(in.report, line)
		return nil
	default:
		line.Outcome, h = "updated", a.Updated
		*a.Existing = h
		for _, change := range a.Differences {
			line.Details = append(line.Details, change.String())
		}
	}
	for _, problem := range problemTexts(in.ruleset, &h) {
		line.Details = append(line.Details, "Problem: "+problem)
	}
	for _, change := range a.Preset {
		line.Details = append(line.Details, "Under these rules: "+change.String())
	}
	line.Details = append(line.Details, a.Notes...)
	in.docs = append(slices.DeleteFunc(in.docs, func(d record.Document) bool { return d.Head().ID == h.ID }), &h)
	in.report = append(in.report, line)
	return nil
}
