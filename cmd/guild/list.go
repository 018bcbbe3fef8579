package main

type listCmd struct {
	Heroes listHeroesCmd `cmd:"" help:"List the Heroes."`

	Creatures listCreaturesCmd `cmd:"" help:"List the compendium: your creatures and the bestiary's."`

	Encounters listEncountersCmd `cmd:"" help:"List the prepared encounters."`

	Characters listCharactersCmd `cmd:"" help:"List the characters of The Multi."`
}
