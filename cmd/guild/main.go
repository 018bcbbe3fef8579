// Command guild reaches Guildhall's rules and library from scripts. It parses arguments, calls core and storage, and
// prints.
package main

import (
	"errors"
	"fmt"
	"io"
	"os"
	"reflect"

	"github.com/alecthomas/kong"

	"guildhall/assets/about"
	"guildhall/core/guild"
)

// commands is the whole grammar. Scripts rely on every spelling here.
type commands struct {
	Library string           `help:"The library file (default: the one in your data folder)." placeholder:"FILE"`
	JSON    bool             `help:"Print results as JSON."`
	Rules   *guild.Preset    `help:"The edition (default: the campaign's rules, at first gm)." placeholder:"gm|web"`
	Version kong.VersionFlag `help:"Print the version."`

	Roll rollCmd `cmd:"" help:"Roll a dice expression."`

	Odds oddsCmd `cmd:"" help:"Work out the exact odds of a Basic Roll."`

	Hero heroCmd `cmd:"" help:"Make and show Heroes."`

	Creature creatureCmd `cmd:"" help:"Show creatures."`

	Forecast forecastCmd `cmd:"" help:"Play a fight many times over, and say how it goes."`

	Mission missionCmd `cmd:"" help:"Draft, show and tune missions."`

	Recap recapCmd `cmd:"" help:"Tell what happened on a game night."`

	Search searchCmd `cmd:"" help:"Find words anywhere in the library."`

	Map mapCmd `cmd:"" help:"Generate and show battle maps."`

	Multi multiCmd `cmd:"" help:"Work with The Multi, the 3d6 game."`

	Import importCmd `cmd:"" help:"Bring files into the library."`

	List listCmd `cmd:"" help:"List what the library holds."`

	Export exportCmd `cmd:"" help:"Write part of the library to a file."`

	Print printCmd `cmd:"" help:"Write a PDF."`

	Backup  backupCmd  `cmd:"" help:"Copy the library to a file."`
	Restore restoreCmd `cmd:"" help:"Replace the library with a backup, after backing it up."`
}

// exit is how kong's --help and --version leave execute without ending the process.
type exit int

func main() { os.Exit(execute(os.Args[1:], os.Stdout, os.Stderr)) }

// execute carries out one command line and returns its exit status.
func execute(args []string, stdout, stderr io.Writer) (status int) {
	defer func() {
		switch r := recover().(type) {
		case nil:
		case exit:
			status = int(r)
		default:
			panic(r)
		}
	}()
	var line commands
	parser := kong.Must(&line,
		kong.Name("guild"),
		kong.Description("Guildhall's rules and library, for scripts."),
		kong.Vars{"version": about.Name + " " + about.Version},
		kong.Writers(stdout, stderr),
		kong.TypeMapper(reflect.TypeFor[int](), kong.MapperFunc(wholeNumber)),
		kong.TypeMapper(reflect.TypeFor[int64](), kong.MapperFunc(wholeNumber)),
		kong.ConfigureHelp(kong.HelpOptions{Compact: true}),
		kong.Exit(func(code int) { panic(exit(code)) }))
	if len(args) == 0 {
		args = []string{"--help"}
	}
	var command *kong.Context
	args, err := arrange(parser.Model.Node, args)
	if err == nil {
		command, err = parser.Parse(args)
	}
	if err != nil {
		fmt.Fprintf(stderr, "guild: %v\nTry guild --help.\n", err)
		return 2
	}
	s := &invocation{line: &line, out: stdout, warnings: stderr}
	s.mustExist = readsOnlyStored(command.Selected().Target)
	err = command.Run(s)
	if err = errors.Join(err, s.close(err == nil)); err != nil {
		fmt.Fprintf(stderr, "guild: %v\n", err)
		return 1
	}
	return 0
}
