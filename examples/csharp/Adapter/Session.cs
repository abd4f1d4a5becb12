namespace Tacmap.Adapter;

/// <summary>
/// What one request's steps share. Each file in Operations/ adds a family of operations, and its state.
/// </summary>
internal sealed partial class Session
{
    /// <summary>Room for a list that tacmap's capacities bound, or for a packet.</summary>
    private const int Plenty = 1024;

    /// <summary>A step's result, or null if no family knows the operation.</summary>
    public object Run(string op, Json step) =>
        Basics(op, step) ?? Maps(op, step) ?? Navigation(op, step) ?? Client(op, step) ?? Server(op, step) ??
        Radars(op, step) ?? Panel(op, step) ?? Callouts(op, step) ?? Wheels(op, step) ?? Drawing(op, step) ??
        Outputs(op, step);
}
