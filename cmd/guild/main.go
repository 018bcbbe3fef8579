// Command guild reaches Guildhall's rules and library from scripts.
package main

import (
	"os"

	"guildhall/cmd/guild/internal/cli"
)

func main() { os.Exit(cli.Run(os.Args[1:], os.Stdout, os.Stderr)) }
