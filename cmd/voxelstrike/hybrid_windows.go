package main

/*
// On a laptop with two GPUs, NVIDIA's and AMD's drivers give the discrete one to a program that exports these.
__declspec(dllexport) unsigned long NvOptimusEnablement = 1;
__declspec(dllexport) int AmdPowerXpressRequestHighPerformance = 1;
*/
import "C"
