package main

import (
	"fmt"

	"guildhall/core/guild/encounter"
	"guildhall/core/wording"
)

type mapCmd struct {
	Show mapShowCmd `cmd:"" help:"Count what is on an encounter's map."`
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
