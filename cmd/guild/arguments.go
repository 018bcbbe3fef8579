package main

import (
	"fmt"
	"reflect"
	"regexp"
	"slices"
	"strconv"
	"strings"

	"github.com/alecthomas/kong"

	"guildhall/core/dice"
)

// negative is an operand that looks like a flag, such as -1/10/14 or -d4+6.
var negative = regexp.MustCompile(`^-[dD]?[0-9%]`)

// arrange puts a command line in the order that kong needs: command, flags, operands.
// A flag may then stand anywhere, and a value or an operand may be negative.
func arrange(root *kong.Node, args []string) ([]string, error) {
	known := flagsUnder(root, map[string]*kong.Flag{})
	var command, flags, operands []string
	for node := root; len(args) > 0; args = args[1:] {
		switch arg, flag := args[0], known[args[0]]; {
		case arg == "--":
			operands, args = append(operands, args[1:]...), args[:1]
		case flag != nil && !flag.IsBool():
			if len(args) == 1 || known[args[1]] != nil {
				return nil, fmt.Errorf("%s needs a value", arg)
			}
			flags, args = append(flags, "--"+flag.Name+"="+args[1]), args[1:]
		case strings.HasPrefix(arg, "-o="):
			flags = append(flags, "--output"+arg[2:])
		case len(arg) > 1 && arg[0] == '-' && !negative.MatchString(arg):
			flags = append(flags, arg)
		case len(node.Children) == 0:
			operands = append(operands, arg)
		default:
			command = append(command, arg)
			if i := slices.IndexFunc(node.Children, func(n *kong.Node) bool { return n.Name == arg }); i >= 0 {
				node = node.Children[i]
			}
		}
	}
	if len(operands) > 0 {
		flags = append(flags, "--")
	}
	return slices.Concat(command, flags, operands), nil
}

// flagsUnder gathers flags by their spellings. One that takes a value does so in every command that has it.
func flagsUnder(node *kong.Node, into map[string]*kong.Flag) map[string]*kong.Flag {
	for _, f := range node.Flags {
		if into["--"+f.Name] = f; f.Short != 0 {
			into["-"+string(f.Short)] = f
		}
	}
	for _, child := range node.Children {
		flagsUnder(child, into)
	}
	return into
}

// wholeNumber replaces kong's reading of integers, which takes 010 for eight and refuses 08.
func wholeNumber(ctx *kong.DecodeContext, target reflect.Value) error {
	var text string
	if err := ctx.Scan.PopValueInto("number", &text); err != nil {
		return err
	}
	n, err := strconv.ParseInt(strings.TrimSpace(dice.Plain(text)), 10, target.Type().Bits())
	switch {
	case err == nil:
		target.SetInt(n)
		return nil
	case n != 0:
		return fmt.Errorf("%.40q has too many digits", text)
	}
	return fmt.Errorf("%.40q is not a whole number", text)
}
