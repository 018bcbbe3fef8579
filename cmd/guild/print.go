package main

import (
	"context"
	"fmt"
	"os"
	"os/signal"
	"slices"
	"strings"

	"guildhall/storage/pdf"
	"guildhall/storage/safefile"
)

type printCmd struct {
	Hero       printHeroCmd       `cmd:"" help:"Print Heroes' sheets."`
	Party      printPartyCmd      `cmd:"" help:"Print the party at a glance, and each of its Heroes' sheets."`
	Creature   printCreatureCmd   `cmd:"" help:"Print creatures' stat cards."`
	Bestiary   printBestiaryCmd   `cmd:"" help:"Print the compendium as a book with contents."`
	Encounter  printEncounterCmd  `cmd:"" help:"Print an encounter's run sheet, battle map and tokens."`
	Packet     printPacketCmd     `cmd:"" help:"Print all that a mission needs."`
	Recap      printRecapCmd      `cmd:"" help:"Print the recap of a game night."`
	Vehicles   printVehiclesCmd   `cmd:"" help:"Print the party's vehicles and proxies."`
	Benchmarks printBenchmarksCmd `cmd:"" help:"Print the benchmark tables."`
	Blank      printBlankCmd      `cmd:"" help:"Print a blank Hero sheet."`
	Screen     printScreenCmd     `cmd:"" help:"Print the GM screen."`
	Handout    printHandoutCmd    `cmd:"" help:"Print a page of rules for a new player."`
	Chase      printChaseCmd      `cmd:"" help:"Print a chase track."`

	Character printCharacterCmd `cmd:"" help:"Print the sheets of characters of The Multi."`
	Multi     printMultiCmd     `cmd:"" help:"Print the rules of The Multi on one page, with the odds."`
}

// printFlags is embedded by every print command.
type printFlags struct {
	Output     string     `short:"o" required:"" help:"The PDF to write." placeholder:"FILE"`
	Paper      *pdf.Paper `help:"The size of paper (default: your locale's)." placeholder:"letter|a4"`
	SaveInk    bool       `help:"Print in black and grey, with no tints."`
	LargePrint bool       `help:"Print a third larger."`
	BothSides  bool       `negatable:"" help:"Lay the pages out for both sides of the paper."`
	Standees   bool       `help:"Print figures that fold and stand up, in place of flat tokens."`
	Parts      []string   `help:"The parts to print, or all. A wrong name lists them." placeholder:"PART"`
	Font       string     `help:"A TrueType font for scripts other than Latin, Greek and Cyrillic." placeholder:"FILE"`

	forPlayers bool
}

func partFlag(p pdf.Part) string { return strings.ReplaceAll(strings.ToLower(string(p)), " ", "-") }

func (f printFlags) options(d pdf.Document) (pdf.Options, error) {
	o := d.Usual()
	o.SaveInk, o.LargePrint, o.Font, o.ForPlayers = f.SaveInk, f.LargePrint, f.Font, f.forPlayers
	o.BothSides, o.Standees = f.BothSides, f.Standees
	if f.Paper != nil {
		o.Paper = *f.Paper
	}
	var (
		wanted []pdf.Part
		names  []string
	)
	offered := d.Parts(f.forPlayers)
	for _, p := range offered {
		names = append(names, partFlag(p))
	}
	for _, name := range f.Parts {
		switch i := slices.Index(names, partFlag(pdf.Part(strings.TrimSpace(name)))); {
		case name == "all":
			wanted = append(wanted, offered...)
		case i < 0:
			return o, fmt.Errorf("there is no part %.40q; this has %s", name, strings.Join(names, ", "))
		default:
			wanted = append(wanted, offered[i])
		}
	}
	if len(wanted) > 0 {
		o.Omit = d.AllBut(wanted...)
	}
	return o, nil
}

func (f printFlags) save(s *invocation, d pdf.Document) error {
	o, err := f.options(d)
	if err != nil {
		return err
	}
	if err := s.outputFile(f.Output, safefile.PDF); err != nil {
		return err
	}
	ctx, stop := signal.NotifyContext(context.Background(), os.Interrupt)
	defer stop()
	result, err := d.Save(ctx, f.Output, o, nil)
	if err != nil {
		return err
	}
	if warning := result.Warning(); warning != "" {
		s.warn("%s", warning)
	}
	readable := fmt.Sprintf("Wrote %s: %d pages.", f.Output, result.Pages)
	if result.Pages == 1 {
		readable = fmt.Sprintf("Wrote %s: 1 page.", f.Output)
	}
	return report(s, struct {
		File      string `json:"file"`
		Pages     int    `json:"pages"`
		Unprinted string `json:"unprinted"`
	}{f.Output, result.Pages, string(result.Unprinted)}, readable)
}
