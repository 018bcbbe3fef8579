package cli

type exportCmd struct {
	Hero exportHeroCmd `cmd:"" help:"Write a Hero as a file for the game's website."`
}
