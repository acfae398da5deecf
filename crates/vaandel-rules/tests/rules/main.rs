//! Tests of the rules library, through its public interface.

mod agreement;
mod allocation;
mod basic;
mod endings;
mod notation;
mod outside;
mod random;
mod reference;
mod repetition;
mod settings;
mod table;
mod views;
