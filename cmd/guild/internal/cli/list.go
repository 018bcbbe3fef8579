package cli

type listCmd struct {
	Heroes listHeroesCmd `cmd:"" help:"List the Heroes."`
}
