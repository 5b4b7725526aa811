// Package contracts holds Go bindings for the contracts that skep deploys.
// "make contracts" generates them, and artifacts/, from the Solidity beside them.
package contracts
