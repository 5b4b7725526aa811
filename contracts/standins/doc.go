// Package standins holds Go bindings for contracts that play other people's in tests.
// "make contracts" generates them. They are unsafe on a real chain.
package standins
