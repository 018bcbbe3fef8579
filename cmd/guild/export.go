package main

type exportCmd struct {
	Hero exportHeroCmd `cmd:"" help:"Write a Hero as a file for the game's website."`

	Creatures exportCreaturesCmd `cmd:"" help:"Write the compendium as a CSV table."`

	Library exportLibraryCmd `cmd:"" help:"Write the whole library as one JSON file."`
}
