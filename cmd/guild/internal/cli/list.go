package cli

type listCmd struct {
	Heroes listHeroesCmd `cmd:"" help:"List the Heroes."`

	Creatures listCreaturesCmd `cmd:"" help:"List the compendium: your creatures and the bestiary's."`

	Characters listCharactersCmd `cmd:"" help:"List the characters of The Multi."`
}
