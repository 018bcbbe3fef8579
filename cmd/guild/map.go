package main

import (
	"errors"
	"fmt"
	"strings"
	"unicode"

	"guildhall/core/guild/encounter"
	"guildhall/core/guild/generate/battlemap"
	"guildhall/core/guild/hero"
	"guildhall/core/record"
	"guildhall/core/wording"
	"guildhall/storage/library"
)

type mapCmd struct {
	New   mapNewCmd   `cmd:"" help:"Save an encounter with a generated map."`
	Kinds mapKindsCmd `cmd:"" help:"List the kinds of map that can be generated."`
	Show  mapShowCmd  `cmd:"" help:"Count what is on an encounter's map."`
}

type mapNewCmd struct {
	Name    string `help:"The encounter's name." required:"" placeholder:"NAME"`
	Kind    string `help:"One of guild map kinds (default: any that suits the setting)." placeholder:"KIND"`
	Setting string `help:"Such as fantasy, western or space (default: one that suits the kind)." placeholder:"S"`
	Size    string `help:"Small, usual or large." default:"usual" placeholder:"SIZE"`
	seedFlag
}

// newMapReport also says how to get the same map again.
type newMapReport struct {
	mapReport
	Kind    string `json:"kind"`
	Setting string `json:"setting"`
	Seed    int64  `json:"seed"`
}

func (c mapNewCmd) request() (r battlemap.Request, err error) {
	r.Seed = c.seed()
	if r.Size, err = battlemap.ParseSize(c.Size); err == nil && c.Kind != "" {
		r.Kind, r.Setting, err = battlemap.ParseKind(c.Kind)
	}
	if err == nil && c.Setting != "" {
		r.Setting, err = battlemap.ParseSetting(c.Setting)
	}
	if c.Kind == "" {
		r.Kind = battlemap.AnyKind(r.Setting, r.Seed)
	}
	return r, err
}

func (c mapNewCmd) Run(s *invocation) error {
	e := encounter.Encounter{Name: strings.TrimSpace(c.Name)}
	if e.Name == "" || strings.ContainsFunc(e.Name, unicode.IsControl) {
		return errors.New("the name must be one line of plain text")
	}
	if err := record.CheckLength(e.Name, record.MaxLine); err != nil {
		return fmt.Errorf("the name is too long: %w", err)
	}
	r, err := c.request()
	if err != nil {
		return err
	}
	lib, rules, err := s.open()
	if err != nil {
		return err
	}
	active, err := lib.Campaign()
	if err != nil {
		return err
	}
	heroes, err := e.ReadParty(&active, library.ShelfOf[hero.Hero](lib))
	if err != nil {
		return err
	}
	e.UseMap(battlemap.Generate(r), rules, heroes)
	if err := lib.Save(&e); err != nil {
		return err
	}
	made := newMapReport{mapReportOf(&e), r.Kind.String(), r.Setting.String(), int64(r.Seed)}
	return report(s, made,
		fmt.Sprintf("%s\n%s, %s, seed %d", made.mapReport, r.Kind.Label(r.Setting), r.Setting, made.Seed))
}

type mapKindsCmd struct{}

func (mapKindsCmd) Run(s *invocation) error {
	var names []string
	for _, k := range battlemap.Kinds() {
		names = append(names, k.String())
	}
	return report(s, names, strings.Join(names, "\n"))
}

type mapShowCmd struct {
	Encounter string `arg:"" help:"The encounter's name."`
}

type mapReport struct {
	Name      string `json:"name"`
	Width     int    `json:"width"`
	Height    int    `json:"height"`
	Picture   bool   `json:"picture"`
	Floor     int    `json:"floor"`
	Doors     int    `json:"doors"`
	WallEdges int    `json:"wall_edges"`
	Regions   int    `json:"regions"`
}

func (c mapShowCmd) Run(s *invocation) error {
	e, err := named[encounter.Encounter](s, c.Encounter)
	if err != nil {
		return err
	}
	if e.Map == nil {
		return fmt.Errorf("the encounter %q has no map", e.Title())
	}
	r := mapReportOf(&e)
	return report(s, r, r.String())
}

func mapReportOf(e *encounter.Encounter) mapReport {
	width, height := e.Map.Size()
	count := e.Map.Census()
	return mapReport{e.Title(), width, height, e.Map.Backdrop.Picture != "",
		count.Floor, count.Doors, count.WallEdges, count.Regions}
}

func (r mapReport) String() string {
	over := ""
	if r.Picture {
		over = ", over a picture"
	}
	return fmt.Sprintf("%s: %d by %d squares%s\n%s in %s, %s, %s", r.Name, r.Width, r.Height, over,
		wording.Count(r.Floor, "square of floor", "squares of floor"),
		wording.Count(r.Regions, "connected area", "separate areas"), wording.Count(r.Doors, "door", "doors"),
		wording.Count(r.WallEdges, "length of thin wall", "lengths of thin wall"))
}
