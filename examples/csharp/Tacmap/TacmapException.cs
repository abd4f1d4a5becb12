using System;

namespace Tacmap
{
    /// <summary>tacmap refused a call, which changed nothing. The message names the cause.</summary>
    public sealed class TacmapException : Exception
    {
        public TacmapException(Status status) : base(Describe(status)) => Status = status;

        private TacmapException(Status status, string message) : base(message) => Status = status;

        public Status Status { get; }

        /// <summary>The broad class of the refusal.</summary>
        public ErrorKind Kind => Api.StatusKind(Status);

        internal static TacmapException NotFromDefault(string type) => new TacmapException(Status.UnknownStructSize,
            $"A {type} was made with `new`, which gives zeros and not its defaults. Start from {type}.Default.");

        internal static TacmapException FellShort() => new TacmapException(Status.OutputFull,
            "The output ran out of room, and lacks part of what was drawn. Draw again while GrowIfShort() is true, " +
            "or ask FellShort to use the part that fitted.");

        private static string Describe(Status status) => status == Status.UnknownStructSize
            ? "A struct was made with `new`: start from its Default. If it was not, rebuild tacmap's library."
            : Api.StatusText(status);
    }
}
